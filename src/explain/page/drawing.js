// Positions as pictures: a panel for each region, and a ring of spots for each boundary.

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
/** Turning a hue by this many degrees again and again never comes back to an earlier one. */
const GOLDEN_ANGLE = 137.508;
const LETTER_ANGLE = 83;

/**
 * Colours the lettered spots of one position. A letter names one spot only within its scope, so it
 * takes another colour in each.
 */
class Palette {
  /** @type {Map<string, number>} How many spots each letter has named. */
  #uses = new Map();
  /** @type {Map<string, string>} The colours of the letters that are in scope. */
  #colours = new Map();

  /** The scope of a capital is its land. */
  beginLand() {
    this.#colours.clear();
  }

  /** The scope of a small letter is its boundary. */
  beginBoundary() {
    for (const letter of this.#colours.keys()) {
      if (/^[a-z]/.test(letter)) this.#colours.delete(letter);
    }
  }

  /** @param {string} letter */
  colourOf(letter) {
    const known = this.#colours.get(letter);
    if (known) return known;
    const earlier = this.#uses.get(letter) ?? 0;
    const index = letter.charCodeAt(0) + Number(letter.replace(/\D/g, ""));
    const hue = (LETTER_ANGLE * index + GOLDEN_ANGLE * earlier) % 360;
    const colour = `hsl(${hue} 78% 72%)`;
    this.#uses.set(letter, earlier + 1);
    this.#colours.set(letter, colour);
    return colour;
  }
}

/**
 * A spot, with the digit that the notation gives it.
 * @param {string} digit
 * @param {number} x
 * @param {number} y
 */
function spot(digit, x, y) {
  const circle = make("circle", { cx: x, cy: y, r: SPOT_RADIUS, class: "spot" });
  return [circle, make("text", { x, y }, digit)];
}

/**
 * A spot that is met twice.
 * @param {string} letter Perhaps a numbered one, such as `m(12)` or `Z(26)`.
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 */
function letteredSpot(letter, colour, x, y) {
  const [circle, label] = spot(letter.replace(/[()]/g, ""), x, y);
  circle.style.fill = colour;
  label.setAttribute("class", letter.length > 1 ? "letter long" : "letter");
  return [circle, label];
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
  return [...arms, ...spot(token, x, y)];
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
 * @param {Palette} palette
 * @returns {Picture}
 */
function ring(text, palette) {
  const tokens = text.match(/[mZ]\(\d+\)|./g) ?? [];
  palette.beginBoundary();
  const colours = tokens.map((token) => (/^\d/.test(token) ? null : palette.colourOf(token)));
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
        const spotX = x - radius * Math.cos(angle);
        const spotY = y - radius * Math.sin(angle);
        const colour = colours[i];
        return colour ? letteredSpot(token, colour, spotX, spotY) : spot(token, spotX, spotY);
      });
      return [make("circle", { cx: x, cy: y, r: radius, class: "ring" }), ...spots];
    },
  };
}

/**
 * The handles or the crosscaps of a region, in words.
 * @param {string} text The sign `@` and a number, which is negative for crosscaps.
 * @returns {Picture}
 */
function genusLabel(text) {
  const genus = Number(text.slice(1));
  const noun = genus < 0 ? "crosscap" : "handle";
  const amount = Math.abs(genus);
  const label = amount === 1 ? `1 ${noun}` : `${amount} ${noun}s`;
  return {
    width: CHARACTER_WIDTH * label.length,
    height: 2 * SPOT_RADIUS,
    draw: (x, y) => [make("text", { x, y }, label)],
  };
}

/**
 * The pictures of a region's boundaries, and of its handles or crosscaps if it has any.
 * @param {string} text
 * @param {Palette} palette
 */
function picturesOf(text, palette) {
  return text.split(/\.|(?=@)/).map((part) => {
    if (part[0] === "@") return genusLabel(part);
    if (about.game === "brussels") return repeated(part, cross, REACH);
    if (part[0] === "0") return repeated(part, spot, SPOT_RADIUS);
    return ring(part, palette);
  });
}

/**
 * @param {Picture[]} pictures
 * @param {number} height
 * @param {string} label
 */
function drawRegion(pictures, height, label) {
  const drawn = [];
  let width = GAP;
  for (const picture of pictures) {
    width += picture.width + GAP;
    drawn.push(...picture.draw(width - GAP - picture.width / 2, height / 2));
  }
  const panel = make("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8 });
  const viewBox = `0 0 ${width} ${height}`;
  const attributes = { width, height, viewBox, role: "img", "aria-label": label };
  return make("svg", attributes, panel, ...drawn);
}

/**
 * The regions of a land, all of one height.
 * @param {string} text
 * @param {Palette} palette
 */
function drawLand(text, palette) {
  palette.beginLand();
  const texts = text.split("|");
  const regions = texts.map((region) => picturesOf(region, palette));
  const heights = regions.flat().map((picture) => picture.height);
  const height = 2 * GAP + Math.max(30, ...heights);
  const panels = regions.map((pictures, i) =>
    drawRegion(pictures, height, `region ${i + 1}: ${texts[i]}`),
  );
  return make("div", { class: "land" }, ...panels);
}

/** @param {Element[]} terms */
function drawSum(terms) {
  const plus = () => make("span", { class: "plus" }, "+");
  const children = terms.flatMap((term, i) => (i === 0 ? [term] : [plus(), term]));
  return make("div", { class: "position" }, ...children);
}

/**
 * Some lands, with their notation below them.
 * @param {string} text
 * @param {Palette} palette
 * @param {...Content} remarks
 */
function drawFigure(text, palette, ...remarks) {
  const lands = text.split("+").map((land) => drawLand(land, palette));
  return make("figure", {}, drawSum(lands), make("figcaption", {}, code(text), ...remarks));
}

/** @param {Form} form */
function formLink(form) {
  return make("a", { href: "#" + formsAddress([form]) }, "form " + form.name);
}

/**
 * @param {Part} part
 * @param {Palette} palette
 */
function drawPart({ text, bare, nimber, form }, palette) {
  if (bare) return make("div", { class: "bare" }, form ? formLink(form) : text);
  if (form) return drawFigure(text, palette, " ", formLink(form));
  if (nimber === null) return drawFigure(text, palette);
  return drawFigure(text, palette, " ", make("b", {}, "nimber " + nimber));
}

/**
 * @param {Position} position
 * @param {string} ending What stands for a position without a move.
 */
function drawPosition(position, ending = "No move is left.") {
  if (position.length === 0) return make("p", { class: "quiet" }, ending);
  const palette = new Palette();
  return drawSum(position.map((part) => drawPart(part, palette)));
}
