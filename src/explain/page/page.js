// The address #12 is row 12, #12.3 its third move, and #0 the claim.
const element = (id) => document.getElementById(id);
const { about, pages } = JSON.parse(element("data").textContent);
const byRow = new Map(pages.map((page) => [page.row, page]));

function move(title, [words, after]) {
  return make("div", {}, make("p", {}, title, " " + words), position(after));
}

function line({ m: step, a: answer, w: why, r: rows }, place) {
  const onward = (row) => byRow.has(row)
    ? make("a", { href: "#" + row, class: "onward" }, "Row " + row)
    : make("p", { class: "quiet" }, `Row ${row} is below the depth of this page.`);
  const end = rows.length ? rows.map(onward) : [make("p", { class: "quiet end" }, "No row is needed: the proof ends here.")];
  return make("li", { id: "move-" + place },
    ...(step ? [move(make("a", { href: "#" + place }, "Move:"), step)] : []),
    ...(answer ? [move(make("b", {}, step ? "Answer:" : "Winning move:"), answer)] : []),
    make("div", {}, make("p", {}, make("b", {}, why[0].toUpperCase() + why.slice(1))), ...end));
}

function show() {
  const place = location.hash.slice(1) || "0", page = byRow.get(Number(place.split(".")[0]));
  const heading = (text) => make("h2", { tabindex: -1 }, text);
  if (!page) return element("page").replaceChildren(heading("This page has no such row."));
  const list = (title, lines, before) => lines.length
    ? [make("h3", {}, title), make("ol", {}, ...lines.map((own, i) => line(own, `${page.row}.${before + i + 1}`)))]
    : [];
  element("page").replaceChildren(
    heading(page.row ? `Row ${page.row}: this ${page.statement}` : "The claim"),
    position(page.position),
    ...list(page.row ? "Every move, and why it does not help" : "Why", page.lines, 0),
    ...list("A move to each lower value", page.lower, page.lines.length));
  element("page").firstChild.focus({ preventScroll: true });
  const marked = element("move-" + place);
  marked?.classList.add("marked");
  if (location.hash) (marked ?? document.querySelector("nav")).scrollIntoView({ block: "nearest" });
}

function focusLink(step) {
  const links = [...document.querySelectorAll(".onward")], at = links.indexOf(document.activeElement);
  links.at(at < 0 ? Math.min(step, 0) : (at + step) % links.length)?.focus();
}

const keys = { j: () => focusLink(1), k: () => focusLink(-1), b: () => history.back(), c: () => (location.hash = "0") };
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.altKey || keys[event.key]?.());
addEventListener("hashchange", show);
element("back").addEventListener("click", keys.b);
document.title = element("claim").textContent = about.claim;
element("digest").textContent = about.digest;
element("legend").textContent = about.legend;
element("forms").textContent = about.forms.join("\n");
element("size").textContent = about.depth === null
  ? `${about.rows} rows.`
  : `${about.rows} rows, of which this page has the ${pages.length - 1} down to depth ${about.depth}.`;
show();
