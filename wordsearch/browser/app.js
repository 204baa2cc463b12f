// The app's page. It only collects what is typed, and shows what `app/bridge.py` answers.

/**
 * @typedef {{heading: string, grid: string, entries: string, settings: string, notes: string}} Read
 *
 * @typedef {object} Work  all that is needed to have the same pages again
 * @property {string} id
 * @property {Record<string, string | boolean>} form  the value of each control that has a name
 * @property {Record<string, string>} kinds  that were given to lines of the list, by their text
 * @property {Read[]} puzzles  that were read for solving
 * @property {boolean} [isOwn]  whether they were opened or corrected, and so are not what was pasted
 * @property {number} chosen  the one of those that is showing
 *
 * @typedef {object} Line
 * @property {string} text
 * @property {string} kind
 * @property {number | null} number
 * @property {string[][]} entries  each a word and its clue
 * @property {string[]} columns  the ways in which a doubtful table could be read
 *
 * @typedef {object} Reply
 * @property {Line[]} [lines]
 * @property {number} [unshown]  how many more lines there are
 * @property {string} [html]  the pages
 * @property {string[]} [notes]
 * @property {string[]} [findings]
 * @property {Read[]} [puzzles]
 * @property {string} [text]  of a list that was opened, with its `kinds`
 * @property {Record<string, string>} [kinds]
 * @property {string} [file]  to save, under its `title`
 * @property {string} [title]
 * @property {string} [encoding]  in which a file that was refused may be
 * @property {string} [advice]  the name of a phrase
 * @property {{text: string, line: number | null}} [error]
 * @property {string} [failure]  of Python itself
 */

/** @type {{phrases: Record<string, Record<string, string>>, worker: string}} */
const { phrases, worker } = pageData();
const engine = new Engine(worker);
const form = /** @type {HTMLFormElement} */ (byId("form"));
const KINDS = ["entry", "clue", "heading", "passed over"];
const PARTS = /** @type {const} */ (["heading", "grid", "entries"]);
const LARGEST_FILE = 2 ** 26 + 1; // bytes: one more than the library takes, so that it can say so
const PATIENCE = 1500; // milliseconds before work is called long

/** @type {Work} */
let work = { id: freshId(), form: {}, kinds: {}, puzzles: [], chosen: 0 };
let changes = 0; // counts them, so that the answer to an earlier one is never shown
let isSourceNew = false; // whether the puzzle that was pasted has yet to be read
let waiting = 0; // requests
/** @type {Promise<unknown>} which ends when the pages follow the last change */
let showing = Promise.resolve();

/**
 * Return a control, by its name or its id.
 * @param {string} name
 */
function control(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {string} name */
function phrase(name, filling = "") {
  return phrases[control("speech").value][name].replace("{}", () => filling);
}

function isMaking() {
  return control("mode").value === "make";
}

/**
 * Give a list to choose from its options, and keep its choice.
 * @param {HTMLInputElement} select
 * @param {string[][]} options  each a text and a value
 */
function setOptions(select, options, value = select.value) {
  select.replaceChildren(
    ...options.map(([text, own]) => new Option(text, own, false, own === value)),
  );
}

/** Put every word of the page in its language. */
function translate() {
  const names = Object.entries(phrases).map(([code, own]) => [own.own_name, code]);
  setOptions(control("language"), [[phrase("automatic"), ""], ...names]);
  for (const part of all("[data-phrase]")) part.textContent = phrase(`${part.dataset.phrase}`);
  for (const part of all("[data-label]")) part.ariaLabel = phrase(`${part.dataset.label}`);
  for (const part of all("[data-hint]")) part.placeholder = phrase(`${part.dataset.hint}`);
  for (const select of all("[data-options]")) {
    const texts = phrase(`${select.dataset.options}`).split("|");
    const values = `${select.dataset.values}`.split(",").map((each) => each.replace(" ", ","));
    setOptions(
      select,
      values.map((value, index) => [texts[index], value]),
    );
  }
  document.documentElement.lang = control("speech").value;
  document.title = phrase("name");
}

/**
 * Put some work in the controls.
 * @param {Work} kept
 */
function restore(kept) {
  work = kept;
  for (const [name, value] of Object.entries(kept.form)) {
    if (name === "columns") offerColumns(`${value}`);
    if (control(name))
      Object.assign(control(name), { [typeof value === "boolean" ? "checked" : "value"]: value });
  }
  isSourceNew = kept.puzzles.length === 0;
  translate();
  drawPuzzle();
}

/**
 * See that the list of ways to read a table has this one.
 * @param {string} jobs
 */
function offerColumns(jobs) {
  if (!all("[name=columns] option").some(({ value }) => value === jobs)) {
    control("columns").append(new Option(phrase("column_jobs").split("|")[1], jobs));
  }
}

function readForm() {
  for (const { name, type, checked } of all("#form [name]:not(.kind)")) {
    work.form[name] = type === "checkbox" ? checked : control(name).value;
  }
}

/** Note what the controls hold, and keep it. */
function collect(printed = false) {
  readForm();
  const made = `${work.form.title || work.form.words}`;
  const solved = work.puzzles[0]?.heading || work.puzzles[0]?.entries || `${work.form.source}`;
  const name = (isMaking() ? made || solved : solved || made).trim().replace(/\s+/g, " ");
  keep(work, name.slice(0, 40), printed);
  listEarlier();
}

function listEarlier() {
  const others = allKept().filter(([key]) => key !== KEY + work.id);
  const options = others.map(([key, { name, time, printed }]) => {
    const when = new Date(time).toLocaleString(control("speech").value, {
      dateStyle: "medium",
      timeStyle: "medium",
    });
    return [`${printed ? `${phrase("printed")}: ` : ""}${name} (${when})`, key];
  });
  setOptions(control("earlier"), [[phrase("earlier"), ""], ...options], "");
  byId("earlier").hidden = others.length === 0;
}

/**
 * Ask Python to do a job on the work as it then stands, unless it is no longer wanted.
 * @param {string} job
 * @param {{isWanted?: () => boolean, file?: File, encoding?: string}} options
 */
async function ask(job, { isWanted = () => true, file, encoding } = {}) {
  const upload = file && new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
  const labels = {
    size: phrase("size"),
    "per-puzzle": phrase("per_puzzle"),
    columns: phrase("columns"),
  };
  const write = () => (isWanted() ? { ...work, job, labels, name: file?.name, encoding } : null);
  waiting++;
  drawState();
  const timer = setInterval(drawState, PATIENCE / 4);
  const reply = await engine.ask(write, upload);
  clearInterval(timer);
  waiting--;
  drawState();
  return reply;
}

/** Say whether Python is starting, or is taking long. */
function drawState() {
  const isLong = waiting > 0 && engine.age() > PATIENCE;
  const isStarting = waiting > 0 && !engine.isReady;
  document.body.ariaBusy = `${waiting > 0}`;
  byId("stop").hidden = !isLong;
  const text = isLong ? phrase("working") : isStarting ? phrase("starting") : "";
  if (byId("state").textContent !== text) byId("state").textContent = text;
}

/** Have the pages follow a change. */
function changed() {
  collect();
  refresh();
}

function refresh() {
  document.body.dataset.mode = control("mode").value;
  if (waiting > 0 && engine.age() > 3 * PATIENCE) engine.stop({}); // starting again is quicker
  const change = ++changes;
  showing = follow(() => change === changes);
}

/** @param {() => boolean} isWanted  whether nothing has changed since */
async function follow(isWanted) {
  if (isSourceNew && !isMaking()) {
    const reply = control("source").value.trim()
      ? await ask("read", { isWanted })
      : { puzzles: [] };
    if (!isWanted()) return;
    takePuzzles(reply.puzzles ?? []);
    isSourceNew = !reply.puzzles;
    if (!reply.puzzles) return draw(reply);
  }
  const reply = await ask("show", { isWanted });
  if (isWanted()) draw(reply);
}

/** @param {Read[]} puzzles */
function takePuzzles(puzzles) {
  Object.assign(work, { puzzles, chosen: 0 });
  drawPuzzle();
  collect();
}

/** Show the puzzle that was read, where it can be corrected. */
function drawPuzzle() {
  const puzzle = work.puzzles[work.chosen];
  byId("read").hidden = !puzzle;
  byId("chosen").hidden = work.puzzles.length < 2;
  const names = work.puzzles.map(({ heading }, index) => [`${index + 1}. ${heading}`, `${index}`]);
  setOptions(control("chosen"), names, `${work.chosen}`);
  for (const part of PARTS) control(part).value = puzzle?.[part] ?? "";
  byId("grid").setAttribute(
    "rows",
    `${Math.min(control("grid").value.split("\n").length + 1, 24)}`,
  );
}

/** @param {Reply} reply */
function draw(reply) {
  const page = new DOMParser().parseFromString(reply.html ?? "", "text/html");
  byId("pages").replaceChildren(...page.querySelectorAll("body > svg"));
  byId("pages").lang = page.documentElement.lang;
  byId("paper").textContent = page.querySelector("style")?.textContent?.match(/@page.*/)?.[0] ?? "";
  if (isMaking()) drawLines(reply);
  const read = isMaking() ? [] : (work.puzzles[work.chosen]?.notes.split("\n") ?? []);
  const findings = (reply.findings ?? []).map((finding) => element("li", "finding", finding));
  const notes = [...read, ...(reply.notes ?? [])].filter(Boolean);
  byId("notes").replaceChildren(...findings, ...notes.map((note) => element("li", "", note)));
  drawTrouble(reply);
  if (reply.findings?.length === 0) byId("state").textContent = phrase("sound");
  if (!reply.html && !byId("trouble").textContent) byId("state").textContent = phrase("empty");
  for (const button of all("#print, #shuffle, [data-save]")) button.ariaDisabled = `${!reply.html}`;
  markScrollers();
}

/**
 * Say what went wrong, or what must be settled. Tell whether there is such a thing.
 * @param {Reply} reply
 */
function drawTrouble({ error, advice, failure }) {
  let text = advice ? phrase(advice) : failure ? phrase("failure", failure) : (error?.text ?? "");
  if (error?.line) text = `${phrase("line", `${error.line}`)}: ${text}`;
  byId("retry").hidden = true;
  const isAsking = isMaking() && document.querySelector(".doubtful");
  byId("trouble").textContent = text || (isAsking ? phrase("asking") : "");
  markScrollers();
  return Boolean(text);
}

/** @param {Reply} reply */
function drawLines({ lines = [], unshown = 0, error }) {
  const focused = document.activeElement?.closest("#lines input")?.id;
  const items = lines.map(lineItem);
  const faulty = lines.findIndex(({ number }) => number && number === error?.line);
  items[faulty]?.append(element("p", "question", error?.text));
  byId("lines").replaceChildren(...items);
  byId("unshown").textContent = unshown ? phrase("unshown", `${unshown}`) : "";
  if (focused) document.getElementById(focused)?.focus();
  const first = items[faulty] ?? document.querySelector(".doubtful");
  if (first) reach(byId("reading"), first);
}

/**
 * Return a line of the list with what it was taken for, which one press changes.
 * @param {Line} line
 * @param {number} index
 */
function lineItem({ text, kind, entries, columns }, index) {
  const item = element("li", kind.replace(" ", "-"));
  const said = item.appendChild(Object.assign(element("p", "said"), { dir: "auto" }));
  if (kind !== "entry") said.textContent = text;
  for (const [word, clue] of kind === "entry" ? entries : []) {
    said.append(element("b", "", word), clue ? ` ${clue} ` : " ");
  }
  if (kind === "doubtful")
    item.append(element("p", "question", phrase(columns.length ? "table" : "question")));
  const choices = item.appendChild(
    Object.assign(element("div", "choices"), { role: "radiogroup", ariaLabel: text }),
  );
  for (const jobs of columns) {
    const place = jobs === "words" ? 3 : jobs === "lists" ? 4 : 1;
    choices.append(
      choice(`${index}`, jobs, phrase("column_jobs").split("|")[place], false, () => {
        offerColumns(jobs);
        control("columns").value = jobs;
      }),
    );
  }
  const taken = kind === "title" ? "heading" : kind;
  for (const each of columns.length || kind === "setting" ? [] : KINDS) {
    const name = phrase("kinds").split("|")[KINDS.indexOf(each)];
    choices.append(
      choice(`${index}`, each, name, each === taken, () => {
        work.kinds = { ...work.kinds, [text]: each };
      }),
    );
  }
  return item;
}

/**
 * Return one of a line's choices.
 * @param {string} line
 * @param {string} value
 * @param {string} text
 * @param {boolean} checked
 * @param {() => void} oninput  which comes before the form's own
 */
function choice(line, value, text, checked, oninput) {
  const names = { name: `line-${line}`, id: `line-${line}-${value}` };
  const label = element("label");
  const input = Object.assign(element("input", "kind"), { type: "radio", checked, oninput }, names);
  label.append(input, element("span", "", text));
  return label;
}

/** Wait until the pages follow the last change. Tell whether they are fit to print or to save. */
async function isReady() {
  for (let awaited; awaited !== showing; await awaited) awaited = showing;
  const question = isMaking() && all(".doubtful input")[0];
  if (question) question.focus();
  return !question && byId("pages").childElementCount > 0;
}

/** @param {string} job */
async function save(job) {
  if (!(await isReady())) return;
  const reply = await ask(job);
  if (drawTrouble(reply) || !reply.file) return;
  const [type, ending] = job === "puzzle" ? ["text/plain", "txt"] : ["text/html", "html"];
  const href = URL.createObjectURL(new Blob([reply.file], { type }));
  const download = `${reply.title || phrase("name")}${job === "demo" ? " (demo)" : ""}.${ending}`;
  Object.assign(element("a"), { href, download }).click();
}

/**
 * @param {File} file
 * @param {string} [encoding]
 */
async function openFile(file, encoding) {
  const reply = await ask("open", { file, encoding });
  if (drawTrouble(reply)) byId("trouble").prepend(`${file.name}: `);
  byId("retry").hidden = !reply.encoding;
  byId("retry").onclick = () => openFile(file, reply.encoding);
  if (!(reply.puzzles || reply.kinds)) return;
  work.id = freshId(); // so what was here stays among the earlier work
  if (reply.puzzles) {
    control("source").value = "";
    isSourceNew = false;
    work.isOwn = true;
    takePuzzles(reply.puzzles);
  } else {
    control("words").value = reply.text ?? "";
    work.kinds = reply.kinds ?? {};
    control("columns").value = "";
  }
  changed();
}

function clear() {
  for (const name of isMaking() ? ["words", "title", "message", "bonus", "columns"] : ["source"]) {
    control(name).value = "";
  }
  if (isMaking()) work.kinds = {};
  else isSourceNew = true;
  control(isMaking() ? "words" : "source").focus();
  changed();
}

/** @param {Event} event */
function edited({ target }) {
  const { id, name, value } = /** @type {HTMLInputElement} */ (target);
  const part = PARTS.find((each) => each === id);
  if (part) {
    work.puzzles[work.chosen][part] = value;
    work.isOwn = true;
  }
  if (name === "source") {
    isSourceNew = true;
    if (work.isOwn) Object.assign(work, { id: freshId(), isOwn: false }); // they stay as earlier work
  }
  if (id === "chosen") work.chosen = Number(value);
  if (id === "chosen") drawPuzzle();
  if (name === "speech") {
    const examples = Object.values(phrases).map(({ example }) => example);
    if (examples.includes(control("words").value)) control("words").value = phrase("example");
    translate();
  }
  const earlier = id === "earlier" && allKept().find(([key]) => key === value);
  if (earlier) restore({ ...earlier[1].work, id: freshId() });
  changed();
}

/** Open on the work that was left, or else on an example in the browser's own language. */
function begin() {
  const speech = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in phrases);
  const names = Object.entries(phrases).map(([code, own]) => [own.own_name, code]);
  setOptions(control("speech"), names, speech ?? "en");
  translate();
  control("paper").value = /^en$|-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? "letter" : "a4";
  control("solved_pages").value = "key";
  control("words").value = phrase("example");
  const kept = lastWork();
  if (kept) restore(kept);
  readForm();
  listEarlier();
  byId("too-old").remove();
  all("main")[0].hidden = false;
  refresh();
}

form.addEventListener("input", edited);
form.addEventListener("submit", (event) => event.preventDefault());
// Pasting over the example replaces it, wherever the caret is.
control("words").addEventListener("paste", () => {
  if (control("words").value === phrase("example")) control("words").select();
});
for (const button of all(".open")) button.onclick = () => byId("file").click();
for (const button of all(".clear")) button.onclick = clear;
for (const button of all("[data-save]")) button.onclick = () => save(`${button.dataset.save}`);
byId("file").onchange = () => {
  const [picker] = all("#file");
  if (picker.files?.[0]) openFile(picker.files[0]);
  picker.value = "";
};
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
byId("shuffle").onclick = () => {
  control("seed").value = `${Math.floor(Math.random() * 1e6)}`;
  changed();
};
byId("print").onclick = async () => {
  if (await isReady()) print();
};
addEventListener("beforeprint", () => byId("pages").childElementCount && collect(true));
byId("stop").onclick = () => {
  changes++;
  engine.stop({});
  draw({ advice: "stopped" });
};
byId("forget").onclick = () => {
  forgetAll();
  listEarlier();
};
byId("about").ontoggle = () => {
  const licences = /** @type {HTMLTemplateElement} */ (byId("licences"));
  byId("about-text").textContent = licences.content.textContent;
};
addEventListener("storage", listEarlier);
addEventListener("resize", markScrollers);
// Python needs WebAssembly of this age. An older browser keeps the message that it opened with.
if (self.DecompressionStream && self.WebAssembly && "Tag" in WebAssembly) begin();
