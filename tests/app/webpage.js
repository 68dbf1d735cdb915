// Works an exported page as a student would, for tst_webpage.cpp.
const text = (selector) => document.querySelector(selector).textContent;
const click = (id) => document.getElementById(id).click();
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));

async function paused() {
  while (text("#play") !== "Play")
    await new Promise((go) => setTimeout(go, 50));
}

async function report(visitor) {
  const seen = {};
  await visitor(seen);
  parent.document.body.textContent = encodeURIComponent(JSON.stringify(seen));
}

async function throughLesson(seen) {
  const top = () => document.querySelector("#board svg").getBoundingClientRect().top;
  const before = top();
  seen.title = text("h1");
  seen.first = text("#notes .current");
  press("ArrowRight"); click("forward"); click("forward"); press("ArrowLeft");
  seen.stepped = text("#label") + " " + text("#headline");
  press(" "); await paused();
  seen.played = text("#label") + " " + text("#notes .current");
  press("PageDown");
  seen.last = text("#headline");
  seen.shift = top() - before;
  seen.drawn = [...document.querySelectorAll("main svg")].filter((svg) => svg.getBBox().width > 250).length;
  seen.overflow = document.documentElement.scrollWidth - document.documentElement.clientWidth;
  seen.reachable = [...document.querySelectorAll(`button:not([hidden])`)].map((button) => button.getBoundingClientRect())
    .filter((box) => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight && box.width >= 24).length;
  click("previousNote");
  seen.back = text("#notes .current");
}

async function throughRange(seen) {
  seen.start = text("#label");
  click("play"); await paused();
  seen.end = text("#label");
  seen.scroll = document.documentElement.scrollHeight - innerHeight;
  press("Home");
  seen.home = text("#label");
  document.getElementById("speed").dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
  seen.afterSpeed = text("#label");
}

async function onAPhone(seen) {
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const within = (inner, outer) =>
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
  Object.assign(seen, {outOfView: "", smallestBoard: 1000, smallestCode: 1000});
  for (const note of document.querySelectorAll("#notes p")) {
    const parts = [["#notes", "main"], ["#board", "main"], ["#detail", "main"], ["#notes .current", "#notes"], ["nav", "html"]];
    if (document.querySelector(".marked")) {
      parts.push([".marked", ".code pre"], [".code", "main"]);
      seen.smallestCode = parseFloat(getComputedStyle(document.querySelector(".marked")).fontSize);
    }
    for (const [inner, outer] of parts)
      seen.outOfView += within(boxOf(inner), boxOf(outer)) ? "" : `${inner} of ${note.textContent.slice(0, 20)}; `;
    seen.smallestBoard = Math.min(seen.smallestBoard, boxOf("#board").width, boxOf("#board").height);
    click("nextNote");
  }
}
