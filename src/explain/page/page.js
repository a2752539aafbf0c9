// Shows the view at the address, and looks after Back, the focus and the keys.

/**
 * What an entry of the browser's history holds. Back goes by `way`, and not by the history itself,
 * in which the entry before may be another site.
 * @typedef {object} Visit
 * @property {Stop} stop This entry.
 * @property {Stop[]} way The stops that led here.
 */

/** A browser limits the size of an entry. */
const LONGEST_WAY = 200;
/** The scales at which the position above the moves is tried, until it fits. */
const SCALES = [1, 0.85, 0.7, 0.55];

/** @type {Visit} */
let visit = { stop: { address: "0" }, way: [] };
/** @type {Stop | null} */
let parentStop = null;

/** Makes the position fit its box, and has the cards stop below it when they are scrolled to. */
function fitStage() {
  const box = element("#position");
  for (const scale of SCALES) {
    box.style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight) break;
  }
  element("#body").style.setProperty("--stage-height", element("#stage").offsetHeight + "px");
}

/**
 * Gives the focus to the link that the reader left by, or else to the picked card or the heading.
 * @param {View} view
 * @param {Stop} stop
 */
function placeFocus(view, stop) {
  const leftCard = document.getElementById(stop.card ?? "");
  const links = elements("a", leftCard ?? element("main"));
  const link = links.find((one) => one.getAttribute("href") === "#" + stop.link);
  const marked = link ? leftCard : document.getElementById(view.picked ?? "");
  marked?.classList.add("marked");
  (link ?? marked ?? element("h2")).focus({ preventScroll: true });

  // At the claims, the title and the rule above them matter too.
  if (stop.address === "0") scrollTo(0, 0);
  else element("main").scrollIntoView();
  const isBelowTheTrail = marked?.id === "latest";
  if (!isBelowTheTrail) marked?.scrollIntoView({ block: "nearest" });
  link?.scrollIntoView({ block: "nearest" });
}

/** @param {Visit} next */
function show(next) {
  visit = next;
  const view = viewAt(visit.stop.address);
  parentStop = view.parent;
  element("h2").textContent = view.heading;
  element("#position").replaceChildren(...(view.position ? [drawPosition(view.position)] : []));
  element("#body").replaceChildren(...view.body);
  element("#back").toggleAttribute("disabled", visit.way.length === 0 && !parentStop);
  fitStage();
  placeFocus(view, visit.stop);
}

/** @param {Visit} next */
function enter(next) {
  history.pushState(next, "", "#" + next.stop.address);
  show(next);
}

/** @param {Visit} next */
function rewrite(next) {
  history.replaceState(next, "", "#" + next.stop.address);
  visit = next;
}

/**
 * The visit to an address that follows the one at hand.
 * @param {string} address
 * @returns {Visit}
 */
function visitAfter(address) {
  return { stop: { address }, way: [...visit.way, visit.stop].slice(-LONGEST_WAY) };
}

/** @param {Element} link */
function addressOf(link) {
  return String(link.getAttribute("href")).slice(1);
}

/** @param {Element} link */
function follow(link) {
  const address = addressOf(link);
  if (link.matches(".permalink")) {
    rewrite({ stop: { address }, way: visit.way });
    show(visit);
    return;
  }
  // The entry that is left notes the move, so that the browser's own Back returns to it too.
  const leftCard = link.closest(".card");
  const ownLink = leftCard?.querySelector(".permalink");
  const here = ownLink ? addressOf(ownLink) : visit.stop.address;
  rewrite({ stop: { address: here, card: leftCard?.id, link: address }, way: visit.way });
  enter(visitAfter(address));
}

function goBack() {
  const stop = visit.way.at(-1) ?? parentStop;
  if (stop) enter({ stop, way: visit.way.slice(0, -1) });
}

function addressInBar() {
  return location.hash.slice(1) || "0";
}

/** The browser has gone to another entry, or to a new one whose address the reader typed. */
function arrive() {
  if (!history.state) rewrite(visitAfter(addressInBar()));
  show(history.state);
}

/**
 * Moves the focus to the next or the previous button, going round at the ends.
 * @param {1 | -1} step
 */
function focusButton(step) {
  const buttons = elements(".onward");
  if (step < 0) buttons.reverse();
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const focused = document.activeElement ?? document.body;
  const next = buttons.find((button) => focused.compareDocumentPosition(button) & side);
  (next ?? buttons.at(0))?.focus();
}

function openLegend() {
  element("#legend").toggleAttribute("open", true);
  element("#legend").scrollIntoView();
  element("#legend summary").focus();
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  j: () => focusButton(1),
  k: () => focusButton(-1),
  b: goBack,
  c: () => element("#to-claim").click(),
  l: openLegend,
};

/** @param {MouseEvent | KeyboardEvent} event */
function isForTheBrowser(event) {
  return event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
}

function fillHeader() {
  document.title = about.claim;
  element("#claim").textContent = about.claim;
  element("#rule").textContent = RULE;
  element("#extent").textContent = extent();
  element("#digest").textContent = about.digest;
  if (about.claims > 1) element("#to-claim").textContent = "The claims";

  const { genus, game, small } = about;
  /** @type {Record<string, string>} */
  const facts = {
    surface: surfaceInWords(genus),
    sizeOfGenus: sizeOfGenus(genus),
    small: game === "sprouts" ? `at most ${small} lives` : `size at most ${small}`,
  };
  for (const blank of elements("[data-fact]")) {
    blank.textContent = facts[String(blank.dataset.fact)];
  }
  for (const blank of elements("[data-example]")) {
    blank.append(drawFigure(String(blank.dataset.example), new Palette()));
  }
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!link || isForTheBrowser(event)) return;
  event.preventDefault();
  follow(link);
});
addEventListener("keydown", (event) => {
  if (!isForTheBrowser(event)) keys[event.key]?.();
});
addEventListener("popstate", arrive);
addEventListener("resize", fitStage);
element("#back").addEventListener("click", goBack);
element("#to-legend").addEventListener("click", openLegend);

history.scrollRestoration = "manual";
fillHeader();
if (!history.state) history.replaceState({ stop: { address: addressInBar() }, way: [] }, "");
show(history.state);
