// The list of checks. Text reaches the document only as text nodes, never as markup.
"use strict";

const PAGE_SIZE = 50;
const ROUTE = "#checks?";
const KIND_ORDER = ["failing", "fixed", "known", "not-judged", "skipped", "passed"];

const byId = (id) => document.getElementById(id);
const form = byId("filters");
const packed = JSON.parse(byId("packed").textContent);
const checks = unpack();
let matches = [];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// Worst first.
function unpack() {
  const byKind = new Map(KIND_ORDER.map((kind) => [kind, []]));
  for (const test of packed.tests) {
    [test.corpus, test.subsystem] = test.id.split("/");
    const changes = new Map(Object.entries(test.changes));
    for (const [verdictIndex, ...textIndices] of test.checks) {
      const [verdict, kind] = packed.verdicts[verdictIndex];
      const [name, linux, subject, issue, note] = textIndices.map((index) => packed.texts[index]);
      const change = changes.get(name);
      byKind.get(kind).push({ test, name, verdict, kind, linux, subject, issue, note, change });
    }
  }
  return [...byKind.values()].flat();
}

const idOf = (check) => `${check.test.id}/${check.name}`;

// Filtering

const SHOWN = new Map(Object.entries({
  differing: (check) => check.kind === "failing" || check.kind === "known",
  unrun: (check) => check.kind === "skipped" || check.kind === "not-judged",
  new: (check) => check.change === "new",
  healed: (check) => check.change === "fixed",
}));

// For each parameter of the address, what makes a predicate of its value.
const FILTERS = new Map(Object.entries({
  host: (host) => (check) => check.test.host === host,
  mode: (mode) => (check) => check.test.mode === mode,
  corpus: (corpus) => (check) => check.test.corpus === corpus,
  subsystem: (subsystem) => (check) => check.test.subsystem === subsystem,
  call: (call) => (check) => (check.name.startsWith("@") ? "@" : check.name.split(".")[0]) === call,
  issue: (title) => (check) => check.issue === title,
  check: (id) => (check) => idOf(check) === id,
  show: (show) => SHOWN.get(show) ?? ((check) => check.kind === show),
  q: (query) => {
    const words = query.toLowerCase().split(/\s+/);
    return (check) => {
      check.text ??= [idOf(check), check.linux, check.subject, check.issue, check.note].join("\n").toLowerCase();
      return words.every((word) => check.text.includes(word));
    };
  },
}));

function addressOf(filters) {
  return ROUTE + new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
}

function applyFilters(filters) {
  const active = Object.entries(filters).filter(([name, value]) => value && FILTERS.has(name));
  const predicates = active.map(([name, value]) => FILTERS.get(name)(value));
  matches = checks.filter((check) => predicates.every((predicate) => predicate(check)));
  const unseen = active.filter(([name]) => !form.elements[name]).map((pair) => `, ${pair.join(" ")}`);
  const [found, total] = [matches, checks].map((list) => list.length.toLocaleString("en"));
  byId("count").textContent = `${found} of ${total} checks${unseen.join("")}.`;
  byId("clear").hidden = active.length === 0;
  byId("rows").replaceChildren();
  showMore();
}

function showMore() {
  const shown = byId("rows").childElementCount;
  const rows = matches.slice(shown, shown + PAGE_SIZE).map(row);
  byId("rows").append(...rows);
  byId("more").hidden = shown + rows.length === matches.length;
  return rows;
}

function followAddress() {
  if (!location.hash.startsWith(ROUTE)) return;
  const filters = Object.fromEntries(new URLSearchParams(location.hash.slice(ROUTE.length)));
  for (const field of form.elements) field.value = filters[field.name] ?? "";
  applyFilters(filters);
  if (matches.length === 1) byId("rows").firstChild.open = true;
  byId("checks").focus({ preventScroll: true });
  byId("checks").scrollIntoView();
}

// One check

function row(check) {
  const { test, linux, subject } = check;
  const start = firstDifferingLine(linux ?? "", subject ?? "");
  const glimpse = (side, value) => {
    const shown = element("code", { className: linux === subject ? "same" : "" }, value?.slice(start, start + 200) ?? "–");
    shown.dataset.side = side;
    return shown;
  };
  const where = [test.mode, test.host, check.change && `${check.change} since the last run`];
  const summary = element("summary", {},
    element("span", { className: "chip" }, check.verdict),
    element("span", {}, element("code", {}, idOf(check)), element("small", {}, where.filter(Boolean).join(" · "))),
    glimpse("Linux", linux),
    glimpse("Subject", subject));
  const details = element("details", { className: check.kind }, summary);
  details.addEventListener("toggle", () => {
    details.append(detail(check));
    for (const mark of details.querySelectorAll(".source mark")) {
      mark.parentNode.scrollTop = mark.offsetTop - mark.parentNode.clientHeight / 2;
    }
  }, { once: true });
  return details;
}

function firstDifferingLine(left, right) {
  if (left === right) return 0;
  let same = 0;
  while (left[same] === right[same]) same++;
  return left.slice(0, same).lastIndexOf("\n") + 1;
}

function detail(check) {
  const { test, linux, subject } = check;
  const titled = (title, body) => body && element("div", {}, element("h4", {}, title), body);
  const block = (text) => text && element("pre", { tabIndex: 0 }, text);
  const address = addressOf({ host: test.host, mode: test.mode, check: idOf(check) });
  return element("div", { className: "detail" },
    (linux ?? subject) !== null && element("div", { className: "sides" },
      titled(`Linux ${test.kernel ?? ""}`, side(linux, subject)),
      titled(test.mode, side(subject, linux))),
    titled("Note", check.note && element("p", {}, check.note)),
    titled("Known issue", check.issue && issue(check.issue)),
    titled("In the traces", Object.hasOwn(test.explanations, check.name) && block(test.explanations[check.name])),
    titled("Other output", block(test.log)),
    titled("Run it again", test.rerun && command(test.rerun)),
    titled(`Source: ${test.source}`, test.source && source(check)),
    element("p", {}, element("small", {},
      `Run ${age(test.started)}`, test.commit && ` at commit ${test.commit}`, " · ",
      element("a", { href: address }, "Link to this check"))));
}

// A value, with the lines marked that lie between what both sides start and end with.
function side(value, other) {
  if (!value) return element("pre", { className: "none" }, value === null ? "absent" : "empty");
  const [own, theirs] = [value, other ?? ""].map((text) => text.split(/(?<=\n)/));
  const head = [];
  const tail = [];
  while (own.length && own[0] === theirs[0]) head.push(own.shift()), theirs.shift();
  while (own.length && own.at(-1) === theirs.at(-1)) tail.unshift(own.pop()), theirs.pop();
  const differing = own.length && element("mark", {}, own.join(""));
  return element("pre", { tabIndex: 0 }, head.join(""), differing, tail.join(""));
}

function issue(title) {
  const link = [...document.querySelectorAll("#issues [data-issue]")].find((link) => link.dataset.issue === title);
  return element("div", {}, element("strong", {}, title), link?.closest(".about").cloneNode(true));
}

function command(text) {
  const line = element("pre", { tabIndex: 0 }, text);
  const copy = element("button", { type: "button" }, "Copy");
  copy.addEventListener("click", async () => {
    getSelection().selectAllChildren(line);
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  });
  return element("div", { className: "command" }, line, navigator.clipboard && copy);
}

// The test's source, with the line marked that names the check or else the test.
function source({ test, name }) {
  const text = Object.hasOwn(packed.sources, test.source) && packed.sources[test.source];
  if (!text) return element("p", { className: "none" }, "It was not at hand when this page was made.");
  const names = [name, test.id.slice(test.corpus.length + 1)];
  const found = names.map((name) => text.indexOf(`"${name}"`)).find((position) => position >= 0);
  const listing = (...parts) => element("pre", { className: "source", tabIndex: 0 }, ...parts);
  if (found === undefined) return listing(text);
  const start = text.lastIndexOf("\n", found) + 1;
  const end = `${text}\n`.indexOf("\n", found);
  return listing(text.slice(0, start), element("mark", {}, text.slice(start, end)), text.slice(end));
}

function age(moment) {
  const minutes = (Date.parse(moment) - Date.now()) / 60_000;
  const units = [["day", 24 * 60], ["hour", 60], ["minute", 1]];
  const [unit, length] = units.find(([, length]) => Math.abs(minutes) >= length) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(Math.trunc(minutes / length), unit) : "just now";
}

// Wiring

for (const time of document.querySelectorAll("time")) time.textContent = age(time.dateTime);
for (const link of document.querySelectorAll('main a[href="#checks"]')) link.href = addressOf(link.dataset);
for (const name of ["mode", "corpus", "host"]) {
  const values = [...new Set(packed.tests.map((test) => test[name]))].sort();
  form.elements[name].append(...values.map((value) => new Option(value, value)));
}
for (const button of document.querySelectorAll(".calls button")) {
  button.addEventListener("click", () => {
    button.ariaExpanded = button.closest("tbody").classList.toggle("open");
  });
}
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const filters = Object.fromEntries(new FormData(form));
  applyFilters(filters);
  history.replaceState(null, "", addressOf(filters));
});
byId("more").addEventListener("click", () => showMore()[0].firstChild.focus());
addEventListener("hashchange", followAddress);
addEventListener("click", (event) => {
  // A link to the address that is already shown changes no hash.
  if (event.target.closest("a")?.href === location.href) followAddress();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
applyFilters({});
followAddress();
