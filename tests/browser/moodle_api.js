/**
 * A SCORM 1.2 API with the habits that were seen in Moodle 4.4. tests/browser/moodle.py serves it,
 * with `LAUNCH`, the values that the attempt opens with.
 *
 * - A commit sends only what changed since the last one, even if that one failed.
 * - It reports the server's refusal. But if it cannot connect, or the page is hidden or closing,
 *   it sends a beacon and claims success.
 * - Scores are kept as numbers, so 50 and 50.0 are the same value.
 * - Preview and review write like any other mode.
 * - Finishing turns "not attempted" into "completed", and is the only time the session's time counts.
 */

const values = { ...window.LAUNCH.values };
const believedSent = { ...values };
let [isOpen, error] = [false, "0"];
window.requestsSent = 0;

const FORMATS = {
  "cmi.core.exit": /^(suspend|logout|time-out|)$/,
  "cmi.core.lesson_location": /^.{0,255}$/,
  "cmi.core.lesson_status": /^(passed|completed|failed|incomplete|browsed)$/,
  "cmi.core.score.min": /^\d{1,3}(\.\d*)?$/,
  "cmi.core.score.max": /^\d{1,3}(\.\d*)?$/,
  "cmi.core.score.raw": /^\d{1,3}(\.\d*)?$/,
  "cmi.core.session_time": /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/,
  "cmi.suspend_data": /^[ -~]{0,4096}$/,
};

function reply(isTrue, code = "101") {
  error = isTrue ? "0" : code;
  return `${isTrue}`;
}

function send(isFinishing) {
  const changes = Object.entries(values).filter(([key, value]) =>
    key === "cmi.core.session_time" ? isFinishing : value !== believedSent[key],
  );
  Object.assign(believedSent, Object.fromEntries(changes));
  const body = JSON.stringify(Object.fromEntries(changes));
  const url = `track?attempt=${window.LAUNCH.attempt}&number=${window.requestsSent++}`;
  if (document.hidden) return navigator.sendBeacon(url, body);
  try {
    const request = new XMLHttpRequest();
    request.open("POST", url, false);
    request.send(body);
    return request.status === 200;
  } catch {
    return navigator.sendBeacon(url, body);
  }
}

window.API = {
  LMSInitialize() {
    const wasOpen = isOpen;
    isOpen = true;
    return reply(!wasOpen);
  },
  LMSGetValue(key) {
    reply(isOpen, "301");
    return isOpen ? (values[key] ?? "") : "";
  },
  LMSSetValue(key, value) {
    const isValid = isOpen && !!FORMATS[key]?.test(value);
    if (isValid) values[key] = key.includes(".score.") ? `${Number(value)}` : value;
    return reply(isValid, "405");
  },
  LMSCommit: () => reply(isOpen && send(false)),
  LMSFinish() {
    values["cmi.core.lesson_status"] ??= "completed";
    const isSent = isOpen && send(true);
    isOpen = false;
    return reply(isSent);
  },
  LMSGetLastError: () => error,
};
