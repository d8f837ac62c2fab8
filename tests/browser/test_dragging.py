"""What a drag leaves out to be quick never makes it wrong."""

from tests.browser.desktop import assert_readouts

MODEL = {"dataset": "moons", "n": 60, "kernel": "rbf", "gamma": 2}
LINK = "&".join(f"{key}={value}" for key, value in MODEL.items())
# Every frame takes 50 ms, as on a machine that cannot keep up.
SLOW_DRAG = """async ([x, y]) => {
  const picture = document.elementFromPoint(x, y).closest(".picture");
  const canvas = picture.querySelector("canvas");
  const seen = { pictures: new Set(), margins: new Set(), links: new Set() };
  for (let k = 1; k <= 24; k++) {
    await new Promise(requestAnimationFrame);
    const at = { clientX: x + 6 * k, clientY: y + 2 * k, isPrimary: true };
    picture.dispatchEvent(new PointerEvent("pointermove", at));
    for (const end = performance.now() + 50; performance.now() < end; );
    seen.pictures.add(canvas.toDataURL());
    seen.margins.add(document.querySelector("output[name=margin]").dataset.value);
    seen.links.add(location.hash);
  }
  return Object.fromEntries(Object.entries(seen).map(([name, all]) => [name, all.size]));
}"""


def take_hold(lab):
    at = lab.open(LINK).choose_by_key("s")
    lab.page.mouse.move(*at)
    lab.page.mouse.down()
    return at


def test_on_a_slow_machine_the_picture_goes_first_and_the_rest_catches_up_in_a_pause(free):
    seen = free.page.evaluate(SLOW_DRAG, take_hold(free))
    assert seen["pictures"] > seen["margins"] > 1
    assert seen["pictures"] > seen["links"]
    held = free.until().pixels("#feature-space"), free.readouts()
    free.page.wait_for_timeout(700)
    assert held == (free.pixels("#feature-space"), free.readouts())
    assert_readouts(free, **MODEL, edits=free.link()["edits"])
    free.page.mouse.up()


def test_the_picture_in_a_drag_does_not_depend_on_the_way_there(free):
    pictures, counts = [], set()
    for stops in [(20, 0), (150, 120), (260, 40)], [(260, 40)]:
        x, y = take_hold(free)
        for across, down in stops:
            free.page.mouse.move(x + across, y + down)
            counts.add(free.until().number("support_vectors"))
        pictures.append(free.pixels())
        free.page.mouse.up()
        free.until().open("dataset=blank")
    assert len(counts) > 1
    assert pictures[0] == pictures[1]
