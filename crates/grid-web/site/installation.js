// Tells the visitor how to get the command line, from the files that this copy of the site carries.
import { make, prose, verbatim } from "./dom.js";
import { route } from "./state.js";
import { say } from "./words.js";

/** @type {(ending: RegExp) => string | undefined} */
const carried = (ending) => DOWNLOADS.find((name) => ending.test(name));

/** A phone's owner most likely works on Windows. */
function system() {
  if (/Android|iPhone|iPad|Windows/.test(navigator.userAgent)) return "windows";
  return /Linux x86_64/.test(navigator.userAgent) ? "linux" : "other";
}

/** @param {string} name */
function downloadLink(name) {
  return Object.assign(make("a", name), { href: name, download: name });
}

/**
 * @param {string} title
 * @param {boolean} isOpen
 * @param {import("./dom.js").Child[]} steps
 */
function way(title, isOpen, ...steps) {
  return Object.assign(make("details", make("summary", title), ...steps), { open: isOpen });
}

/**
 * Each way to install, with the one for the visitor's system unfolded.
 * @param {string} introduction
 */
export function installation(introduction) {
  const judging = `${route.puzzle} judge my.cpp`;
  const [zip, source] = [carried(/windows\.zip$/), carried(/source\.zip$/)];
  const [windowsWheel, linuxWheel] = [carried(/win_amd64\.whl$/), carried(/linux.*\.whl$/)];
  const isPacked = { windows: zip, linux: linuxWheel, other: undefined }[system()] !== undefined;
  /** @type {(file: string | undefined, text: string, ...commands: string[]) => HTMLElement[]} */
  const steps = (file, text, ...commands) => [
    make("p", file && downloadLink(file)),
    prose("p", text),
    verbatim(commands.join("\n")),
  ];
  const windowsSteps = [
    ...steps(zip, say("install-zip"), `.\\${judging}`),
    ...(windowsWheel ? steps(windowsWheel, say("install-wheel-instead"), `py -m pip install ${windowsWheel}`) : []),
  ];
  const linuxSteps = steps(linuxWheel, say("install-wheel"), `pipx install ./${linuxWheel}`, judging);
  const builds = [route.puzzle, "counterexample"].map((it) => `cargo install --locked --path crates/${it}`);
  const sourceSteps = steps(source, source ? say("install-source") : say("install-checkout"), ...builds, judging);
  return make(
    "div.installation",
    prose("p", introduction),
    !isPacked && make("p", say("no-package")),
    zip && way("Windows", system() === "windows", ...windowsSteps),
    linuxWheel && way("Linux", system() === "linux", ...linuxSteps),
    way(say("from-source"), !isPacked, ...sourceSteps),
    prose("p", say("any-problem")),
    verbatim("counterexample my.cpp --reference blog.cpp --generator gen.py"),
  );
}
