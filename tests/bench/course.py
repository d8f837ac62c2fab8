"""Dragging in every figure of the course. The page moves its own pointer, once a frame."""

import sys

from tests.browser.driver import Lab
from tests.lab.support import CHAPTERS

SECONDS = 1
REQUIRED = 30
GRIPS = "#figure .handle, #figure .turntable, #figure input[type=range]"
MOVE = """async (grip, [[x, y], seconds]) => {
  const seen = { frames: 0, pictures: 0, idle: 0 };
  let [answered, drawn, isSame, changed, worker] = [false, false, false];
  const hear = ({ data }) => {
    if (!data.result || !data.channel.startsWith("figure.")) return;
    const before = changed;
    changed = JSON.stringify(data.result.changes);
    if (changed !== "{}" && changed === before) isSame = true;
    else answered = true;
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...all) {
    (worker = this).addEventListener("message", hear);
    post.apply(this, all);
  };
  const changes = new MutationObserver(() => (drawn = true));
  const everything = { subtree: true, attributes: true, childList: true, characterData: true };
  changes.observe(document.querySelector("#figure .drawing"), everything);
  const start = performance.now();
  let way = 1;
  while (performance.now() - start < 1000 * seconds) {
    const before = performance.now();
    await new Promise(requestAnimationFrame);
    // A handle that snaps to a few places does not need a new picture in every frame.
    const isIdle = !answered && (isSame || document.documentElement.dataset.state === "ready");
    isSame = false;
    if (isIdle) seen.idle += (performance.now() - before) / 1000;
    if (answered && drawn) [answered, drawn] = [false, false, seen.pictures++];
    const turn = ++seen.frames / 3;
    if (grip.type === "range") { // far enough in each frame to give a new value
      const [low, high, now] = [grip.min, grip.max, grip.value].map(Number);
      const stride = Math.max((high - low) / 40, Number(grip.step) || 0);
      if (now + way * stride > high || now + way * stride < low) way = -way;
      grip.value = now + way * stride;
      grip.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      const at = { clientX: x + 40 * Math.sin(turn), clientY: y + 40 * Math.cos(turn) };
      grip.dispatchEvent(new PointerEvent("pointermove", { ...at, bubbles: true }));
    }
  }
  Worker.prototype.postMessage = post;
  worker?.removeEventListener("message", hear);
  changes.disconnect();
  return seen;
}"""


def fullest_steps():
    """For each control of each figure, the step that shows most with it."""
    scenes = [
        (chapter.id, step.id, step)
        for chapter in CHAPTERS
        for step in chapter.chapter
        if step.revealed.figure
    ]
    chosen = {}
    for chapter, place, step in sorted(scenes, key=lambda one: len(one[2].revealed.show)):
        chosen |= {(step.revealed.figure, key): (chapter, place) for key in step.revealed.controls}
    return [one for one in scenes if one[:2] in chosen.values()]


def drag(lab, grip):
    box = grip.bounding_box()
    at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lab.page.mouse.move(*at)
    lab.page.mouse.down()
    seen = grip.evaluate(MOVE, [at, SECONDS])
    lab.page.mouse.up()
    if lab.until().button("Reset the figure").is_enabled():
        lab.press("Reset the figure")
    return seen["pictures"] and seen["pictures"] / (SECONDS - seen["idle"]), seen[
        "frames"
    ] / SECONDS


def report(browser, site):
    lab, rates = Lab(browser, site.url).open("dataset=moons"), []
    lab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    print("New pictures a second, and frames a second", file=sys.stderr)
    for chapter, place, step in fullest_steps():
        lab.open(f"scenario={chapter}&step={place}")
        if step.question:
            lab.predict()
        grips = lab(GRIPS).all()
        handles = [grip for grip in grips if grip.evaluate("one => one.matches('.handle')")]
        for grip in [one for one in grips if one not in handles[1:-1]]:
            name = grip.get_attribute("name") or grip.get_attribute("aria-label")
            pictures, frames = drag(lab, grip)
            rates.append((pictures, f"{step.revealed.figure}, {name}"))
            slow = " (too slow)" * (pictures < REQUIRED)
            line = f"{pictures:4.0f} {frames:4.0f}  {chapter} {place}: {rates[-1][1]}{slow}"
            print(line, file=sys.stderr)
    rates.sort()
    print(f"Of {len(rates)} drags, the median is {rates[len(rates) // 2][0]:.0f} pictures a second")
    print("The slowest is {:.0f}: {}".format(*rates[0]))
    lab.context.close()
