"use strict";
// Shows the slides that the program drew. It knows no rule of the search.
const byId = (id) => document.getElementById(id);
const {slides, elements, words, speed} = JSON.parse(byId("data").textContent);
const noted = slides.map((slide, at) => at).filter((at) => "note" in slides[at]);
const last = slides.length - 1;
const guided = 0; // as a speed
let place = 0;
let timer = null;

function drawing(picture) {
  const svg = byId("shapes").cloneNode(false);
  svg.removeAttribute("id");
  svg.removeAttribute("aria-hidden");
  svg.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", picture.name);
  svg.style.flex = `${picture.width / picture.height} 1 0`;
  svg.style.background = picture.background;
  svg.innerHTML = picture.elements.map((number) => elements[number]).join("");
  return svg;
}

function show(wanted) {
  place = Math.max(0, Math.min(last, wanted));
  const slide = slides[place];
  for (const part of ["label", "headline", "detail"])
    byId(part).textContent = slide[part];
  byId("headline").classList.toggle("solution", "isSolution" in slide);
  byId("pictures").replaceChildren(...slide.pictures.map(drawing));

  const current = noted.filter((at) => at <= place).length - 1;
  [...byId("notes").children].forEach((note, at) => note.classList.toggle("current", at === current));
  byId("notes").classList.toggle("passed", !("note" in slide));
  byId("place").value = place;
  byId("place").setAttribute("aria-valuetext", slide.label);
  for (const id of ["first", "previousNote", "back"])
    byId(id).setAttribute("aria-disabled", place === 0);
  for (const id of ["forward", "nextNote", "last"])
    byId(id).setAttribute("aria-disabled", place === last);
}

function setTimer(next) {
  clearTimeout(timer);
  timer = next;
  byId("play").textContent = timer === null ? words.play : words.pause;
  // A screen reader could not keep up with play.
  byId("sentence").setAttribute("aria-live", timer === null ? "polite" : "off");
}

function goTo(wanted) {
  setTimer(null);
  show(wanted);
}

// Play stops at each note, and gives a solution a moment.
function playOn(next) {
  const stopsAt = (at) => at === last || ("note" in slides[at] && at > 0);
  const pace = Number(byId("speed").value);
  const secondsAt = (at) =>
    (pace === guided ? slides[at].seconds : Math.max(1 / pace, "isSolution" in slides[at] ? 0.8 : 0));
  // What passes within one frame is left out.
  let seconds = secondsAt(next);
  while (seconds < 1 / 60 && !stopsAt(next))
    seconds += secondsAt(++next);
  show(next);
  setTimer(stopsAt(next) ? null : setTimeout(() => playOn(place + 1), 1000 * seconds));
}

const actions = {
  first: () => goTo(0),
  previousNote: () => goTo(noted.filter((at) => at < place).pop() ?? 0),
  back: () => goTo(place - 1),
  play: () => (timer === null ? playOn(place === last ? 0 : place + 1) : setTimer(null)),
  forward: () => goTo(place + 1),
  nextNote: () => goTo(noted.find((at) => at > place) ?? last),
  last: () => goTo(last),
};
const keys = {Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last"};
if (noted.length > 0)
  Object.assign(keys, {PageUp: "previousNote", PageDown: "nextNote"});

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", action);
  // A click leaves the focus where it was, so that Space still plays.
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
byId("place").addEventListener("input", () => goTo(Number(byId("place").value)));
document.addEventListener("keydown", (event) => {
  const isTaken = event.target === byId("speed") || (event.key === " " && event.target.tagName === "BUTTON");
  if (event.key in keys && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
});

for (const id of ["first", "previousNote", "back", "forward", "nextNote", "last", "place", "speed"]) {
  byId(id).title = words[id];
  byId(id).setAttribute("aria-label", words[id]);
}
for (const pace of [...new Set([guided, 1, 2, 4, 8, 15, 30, speed])].sort((a, b) => a - b))
  byId("speed").add(new Option(pace === guided ? words.guided : `${pace}/s`, pace, false, pace === speed));
for (const at of noted)
  byId("notes").appendChild(document.createElement("p")).textContent = slides[at].note;
for (const id of ["notes", "previousNote", "nextNote"])
  byId(id).hidden = noted.length === 0;
for (const id of ["first", "last"])
  byId(id).hidden = noted.length > 0;
byId("keys").textContent = words.keys;
byId("notice").textContent = words.notice;
byId("notice").hidden = words.notice === "";
byId("place").max = last;
goTo(0);
