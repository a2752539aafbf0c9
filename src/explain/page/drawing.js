// Positions as pictures: a panel for each region, and a ring of spots for each boundary.
// This file and page.js, which defines `about`, are joined into one script in that order.

/**
 * A part of a position: its text, which is empty for a bare form, and its value if it has one.
 * @typedef {[text: string, value: string | null]} Piece
 */

/**
 * The room that a boundary takes, and what draws it round a centre.
 * @typedef {{ width: number, height: number, draw: (x: number, y: number) => Element[] }} Picture
 */

const SPOT_RADIUS = 9;
/** From the centre of a spot to the end of an arm, or halfway to the next spot of a ring. */
const REACH = SPOT_RADIUS + 7;
const LEAST_RING_RADIUS = 17;
const CHARACTER_WIDTH = 7;
/** Between boundaries, and between a boundary and the edge of its panel. */
const GAP = 6;
const COLOURS = [
  "#f0a63c", "#6cc0f0", "#5fd0a0", "#f2e260", "#e895c4", "#b5a4f5", "#f58d70", "#b4d566",
];
const SVG_NAMES = ["svg", "rect", "circle", "line", "text"];

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function make(name, attributes, ...children) {
  const node = SVG_NAMES.includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.append(...children);
  return node;
}

/**
 * A spot, with its lives or its letter.
 * @param {string} token A digit, a letter, or a numbered letter such as `m(12)` or `Z(26)`.
 * @param {number} x
 * @param {number} y
 */
function spot(token, x, y) {
  const circle = make("circle", { cx: x, cy: y, r: SPOT_RADIUS, class: "spot" });
  if (/\d/.test(token[0])) {
    const lives = 3 - Number(token);
    return [circle, make("text", { x, y }, String(lives))];
  }
  const numbered = token.length > 1;
  const index = numbered ? parseInt(token.slice(2)) : parseInt(token, 36) - 10;
  // Small letters take their colours from the other end, to stand apart from the capitals.
  const small = token[0] > "Z";
  const colour = index % COLOURS.length;
  circle.style.fill = COLOURS[small ? COLOURS.length - 1 - colour : colour];
  return [circle, make("text", { x, y, class: "letter" }, numbered ? String(index) : token)];
}

/**
 * A boundary of Brussels Sprouts: its count of free arms, which stand out from it.
 * @param {string} token
 * @param {number} x
 * @param {number} y
 */
function cross(token, x, y) {
  const count = Number(token);
  const arms = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const x2 = x + REACH * Math.sin(angle);
    const y2 = y - REACH * Math.cos(angle);
    return make("line", { x1: x, y1: y, x2, y2, class: "ring" });
  });
  const circle = make("circle", { cx: x, cy: y, r: SPOT_RADIUS, class: "spot" });
  return [...arms, circle, make("text", { x, y }, String(count))];
}

/**
 * Equal boundaries, as in `0*5`, are drawn once, beside their count.
 * @param {string} text
 * @param {(token: string, x: number, y: number) => Element[]} drawOne
 * @param {number} radius
 * @returns {Picture}
 */
function repeated(text, drawOne, radius) {
  const [token, count] = text.split("*");
  const countWidth = count ? CHARACTER_WIDTH * (count.length + 2) : 0;
  return {
    width: 2 * radius + countWidth,
    height: 2 * radius,
    draw(x, y) {
      const one = drawOne(token, x - countWidth / 2, y);
      return count ? [...one, make("text", { x: x + radius, y }, "×" + count)] : one;
    },
  };
}

/**
 * The spots of a boundary, clockwise from the left.
 * @param {string} text
 * @returns {Picture}
 */
function ring(text) {
  const tokens = text.match(/[mZ]\(\d+\)|./g) ?? [];
  const radius =
    tokens.length === 1
      ? 0
      : Math.max(LEAST_RING_RADIUS, REACH / Math.sin(Math.PI / tokens.length));
  const size = 2 * (radius + SPOT_RADIUS);
  return {
    width: size,
    height: size,
    draw(x, y) {
      const spots = tokens.flatMap((token, i) => {
        const angle = (2 * Math.PI * i) / tokens.length;
        return spot(token, x - radius * Math.cos(angle), y - radius * Math.sin(angle));
      });
      return [make("circle", { cx: x, cy: y, r: radius, class: "ring" }), ...spots];
    },
  };
}

/**
 * The genus of a region, in words.
 * @param {string} text The sign `@` and a number.
 * @returns {Picture}
 */
function genus(text) {
  return {
    width: 40 + CHARACTER_WIDTH * text.length,
    height: 2 * SPOT_RADIUS,
    draw: (x, y) => [make("text", { x, y }, "genus " + text.slice(1))],
  };
}

/**
 * The pictures of a region's boundaries, and of its genus if it has one.
 * @param {string} text
 */
function picturesOf(text) {
  return text.split(/\.|(?=@)/).map((part) => {
    if (part[0] === "@") return genus(part);
    if (about.game === "brussels") return repeated(part, cross, REACH);
    if (part[0] === "0") return repeated(part, spot, SPOT_RADIUS);
    return ring(part);
  });
}

/**
 * @param {string} text
 * @param {number} height
 */
function region(text, height) {
  const drawn = [];
  let width = GAP;
  for (const picture of picturesOf(text)) {
    width += picture.width + GAP;
    drawn.push(...picture.draw(width - GAP - picture.width / 2, height / 2));
  }
  const panel = make("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8 });
  const viewBox = `0 0 ${width} ${height}`;
  const attributes = { width, height, viewBox, role: "img", "aria-label": "region " + text };
  return make("svg", attributes, panel, ...drawn);
}

/**
 * The regions of a land, all of one height.
 * @param {string} text
 */
function land(text) {
  const regions = text.split("|");
  const heights = regions.flatMap(picturesOf).map((picture) => picture.height);
  const height = 2 * GAP + Math.max(30, ...heights);
  return make("div", { class: "land" }, ...regions.map((own) => region(own, height)));
}

/** @param {Element[]} terms */
function sum(terms) {
  const plus = () => make("span", { class: "plus" }, "+");
  const children = terms.flatMap((term, i) => (i === 0 ? [term] : [plus(), term]));
  return make("div", { class: "position" }, ...children);
}

/** @param {Piece} piece */
function figure([text, value]) {
  if (!text) return make("div", { class: "form" }, String(value));
  const label = make("b", {}, value ? "= " + value : "");
  const caption = make("figcaption", {}, make("code", {}, text), label);
  return make("figure", {}, sum(text.split("+").map(land)), caption);
}

/** @param {Piece[]} pieces */
function position(pieces) {
  if (pieces.length === 0) return make("p", { class: "quiet" }, "No move is left.");
  return sum(pieces.map(figure));
}
