// Positions as pictures: a panel for each region, and a ring of spots for each boundary.
const SPOT = 9;
const COLOURS = ["#f0a63c", "#6cc0f0", "#5fd0a0", "#f2e260", "#e895c4", "#b5a4f5", "#f58d70", "#b4d566"];

function make(name, attributes, ...children) {
  const inSvg = ["svg", "rect", "circle", "line", "text"].includes(name);
  const node = inSvg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

function spot(token, x, y) {
  const circle = make("circle", { cx: x, cy: y, r: SPOT, class: "spot" });
  if (/\d/.test(token[0])) return [circle, make("text", { x, y }, String(3 - token))];
  // Small letters take their colours from the other end, to stand apart from the capitals.
  const index = token.length > 1 ? parseInt(token.slice(2)) : parseInt(token, 36) - 10;
  circle.style.fill = COLOURS.at(token[0] > "Z" ? -1 - (index % COLOURS.length) : index % COLOURS.length);
  return [circle, make("text", { x, y, class: "letter" }, token.length > 1 ? String(index) : token)];
}

// A boundary of Brussels Sprouts: its count of free arms, which stand out from it.
function cross(arms, x, y) {
  const arm = (_, i) => {
    const angle = (2 * Math.PI * i) / arms;
    return make("line", { x1: x, y1: y, x2: x + (SPOT + 7) * Math.sin(angle), y2: y - (SPOT + 7) * Math.cos(angle), class: "ring" });
  };
  return [...Array.from({ length: arms }, arm), make("circle", { cx: x, cy: y, r: SPOT, class: "spot" }), make("text", { x, y }, String(arms))];
}

// Equal boundaries, as in 0*5, are drawn once.
function repeated(text, draw, radius) {
  const [token, count] = text.split("*"), more = count ? 14 + 7 * count.length : 0;
  const times = (x, y) => (count ? [make("text", { x: x + radius, y }, "×" + count)] : []);
  return [2 * radius + more, 2 * radius, (x, y) => [...draw(token, x - more / 2, y), ...times(x, y)]];
}

// A boundary's width and height, and what draws it round a centre.
function boundary(text) {
  if (text[0] === "@") return [24 + 7 * text.length + 16, 2 * SPOT, (x, y) => [make("text", { x, y }, "genus " + text.slice(1))]];
  if (about.game === "brussels") return repeated(text, (arms, x, y) => cross(Number(arms), x, y), SPOT + 7);
  if (text[0] === "0") return repeated(text, spot, SPOT);
  const tokens = text.match(/[mZ]\(\d+\)|./g);
  const radius = tokens.length === 1 ? 0 : Math.max(17, (SPOT + 7) / Math.sin(Math.PI / tokens.length));
  const draw = (x, y) => [
    make("circle", { cx: x, cy: y, r: radius, class: "ring" }),
    ...tokens.flatMap((token, i) => {
      const angle = (2 * Math.PI * i) / tokens.length;
      return spot(token, x - radius * Math.cos(angle), y - radius * Math.sin(angle));
    }),
  ];
  return [2 * (radius + SPOT), 2 * (radius + SPOT), draw];
}

function region(text, height) {
  let width = 6;
  const drawn = text.split(/\.|(?=@)/).map(boundary).flatMap(([own, , draw]) => draw((width += own + 6) - 6 - own / 2, height / 2));
  const panel = make("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8 });
  return make("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "region " + text }, panel, ...drawn);
}

function land(text) {
  const height = 12 + Math.max(30, ...text.split(/[|.]|(?=@)/).map((own) => boundary(own)[1]));
  return make("div", { class: "land" }, ...text.split("|").map((own) => region(own, height)));
}

function joined(nodes) {
  const plus = () => make("span", { class: "plus" }, "+");
  return make("div", { class: "position" }, ...nodes.flatMap((node, i) => (i ? [plus(), node] : [node])));
}

function position(pieces) {
  if (!pieces.length) return make("p", { class: "quiet" }, "No move is left.");
  const caption = (text, value) => make("figcaption", {}, make("code", {}, text), make("b", {}, value ? "= " + value : ""));
  return joined(pieces.map(([text, value]) =>
    text ? make("figure", {}, joined(text.split("+").map(land)), caption(text, value)) : make("div", { class: "form" }, value)));
}
