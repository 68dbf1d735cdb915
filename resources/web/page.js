"use strict";
// Shows the slides that the program drew. It knows no rule of the search.
const byId = (id) => document.getElementById(id);
const {slides, shared, words, speed} = JSON.parse(byId("data").textContent);
const frameList = shared.frames.map((frame) => JSON.parse(frame));
const noted = slides.map((slide, at) => at).filter((at) => "note" in slides[at]);
const last = slides.length - 1;
const guided = 0; // as a speed
let place = 0;
let timer = null;

function element(number) {
  const [pattern, scale, x, y] = shared.elements.slice(4 * number, 4 * number + 4);
  return shared.pieces[pattern].replace("@", `${shared.pieces[scale]}${x / 10} ${y / 10})`);
}

// WebPictures in the program says what the numbers mean.
function drawing([frame, ...numbers]) {
  const picture = frameList[frame];
  const runOf = (number, at) =>
    (number >= 0 ? [number] : Array.from({length: -number}, (_, more) => numbers[at - 1] + more + 1));
  const svg = byId("shapes").cloneNode(false);
  svg.removeAttribute("id");
  svg.removeAttribute("aria-hidden");
  svg.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", picture.name);
  svg.style.background = picture.background;
  svg.innerHTML = numbers.flatMap(runOf).map(element).join("");
  return svg;
}

function part(tag, name, text) {
  return Object.assign(document.createElement(tag), {className: name, textContent: text});
}

function listing(code) {
  const lines = part("pre", "", "");
  lines.tabIndex = 0;
  lines.setAttribute("aria-label", code.name);
  lines.append(...shared.listings[code.listing].split("\n").map((line, at) => part("code", at === code.marked ? "marked" : "", line || " ")));
  const state = part("p", "state", "");
  state.append(...code.state.map((line) => part("span", "", line)));
  const figure = part("figure", "code", "");
  figure.append(lines, state);
  return figure;
}

function show(wanted) {
  place = Math.max(0, Math.min(last, wanted));
  const slide = slides[place];
  for (const part of ["label", "headline", "detail"])
    byId(part).textContent = slide[part];
  byId("headline").classList.toggle("solution", "isSolution" in slide);
  const [first, ...others] = slide.pictures.map((picture) => ("listing" in picture ? listing(picture) : drawing(picture)));
  byId("board").replaceChildren(first);
  byId("panes").replaceChildren(...others);
  const main = document.querySelector("main");
  main.classList.toggle("withPanes", others.length > 0);
  main.classList.toggle("twoPanes", others.length > 1);
  const {width, height} = frameList[slide.pictures[0][0]] ?? {};
  main.classList.toggle("wide", width > 1.3 * height);
  for (const line of document.querySelectorAll(".marked"))
    line.parentNode.scrollTop = line.offsetTop - (line.parentNode.clientHeight - line.offsetHeight) / 2;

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
  // The address keeps the place, for a reload or a link. A page in a frame may have none.
  if (timer === null && location.protocol !== "about:")
    history.replaceState(null, "", `#${place}`);
}

function goTo(wanted) {
  show(wanted);
  setTimer(null);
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
// The list of speeds is left only Up and Down, so the keys work after a choice too.
document.addEventListener("keydown", (event) => {
  const isTaken = event.key === " " && event.target.tagName === "BUTTON";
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
  byId("notes").appendChild(document.createElement("p")).innerHTML = slides[at].note;
for (const id of ["notes", "previousNote", "nextNote"])
  byId(id).hidden = noted.length === 0;
byId("last").hidden = noted.length > 0;
byId("keys").textContent = words.keys;
byId("notice").textContent = words.notice;
byId("notice").hidden = words.notice === "";
byId("place").max = last;
const followAddress = () => goTo(Number.parseInt(location.hash.slice(1), 10) || 0);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => show(place));
followAddress();
