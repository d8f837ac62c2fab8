/** Plays the perceptron's mistakes one by one, by stepping the setting that says how many are made. */

import { useEffect, useState } from "preact/hooks";
import { clamp } from "../../format.js";
import { SETTINGS } from "../../state/catalogue.js";
import { isLocked } from "../../state/lesson.js";
import { isCurrent, snapshot } from "../../state/live.js";
import { endGesture } from "../../state/place.js";
import { change, setting } from "../../state/settings.js";
import { IconButton } from "../../widgets/Icon.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Slider } from "../../widgets/Slider.jsx";
import { Term } from "../../widgets/Term.jsx";
import { spotlightProps } from "./spotlight.js";

/** The first few are slow enough to follow, and a thousand do not take all day. @param {number} made */
const pause = (made) => Math.max(30, 900 * 0.93 ** made);

/** @param {{name: string}} props */
export function Player({ name }) {
  const { label, help, default: all } = SETTINGS[name];
  const total = snapshot.value?.model?.particulars.mistakes_in_all ?? 0;
  const made = Math.min(setting(name), total);
  /** Where playing has got to. Any other change of the setting pauses it. */
  const [reached, setReached] = useState(NaN);
  const isPlaying = reached === setting(name) && made < total;

  /** The last is kept as "all", so that it stays the last when the points change.
   * @param {number} count @param {boolean} [ongoing] */
  function show(count, ongoing) {
    const next = count < total ? clamp(count, 0, total) : all;
    change({ [name]: next }, { ongoing });
    return next;
  }

  const isShown = isCurrent.value;
  useEffect(() => {
    if (!isPlaying) return void setReached(NaN);
    const timer = isShown ? setTimeout(() => setReached(show(made + 1, true)), pause(made)) : 0;
    return () => clearTimeout(timer);
  }, [isPlaying, isShown, made]);
  useEffect(() => (isPlaying ? endGesture : undefined), [isPlaying]);

  return (
    <fieldset
      aria-label={label}
      disabled={isLocked(name) || !total}
      data-place={name}
      {...spotlightProps(name, "player")}
    >
      <Term help={help}>{label}</Term>
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        class="tool primary"
        label={isPlaying ? "Pause the mistakes" : "Play the mistakes"}
        onClick={() => setReached(isPlaying ? NaN : show(made < total ? made : 0, true))}
      />
      <IconButton icon="left" label="One mistake back" onClick={() => show(made - 1)} />
      <IconButton icon="right" label="Next mistake" onClick={() => show(made + 1)} />
      <Slider
        name={name}
        aria-label={label}
        aria-valuetext={`${made} of ${total}`}
        min={0}
        max={total || 1}
        value={made}
        onSlide={(count) => show(count, true)}
        onRelease={endGesture}
      />
      <MessageSlot name={name} />
    </fieldset>
  );
}
