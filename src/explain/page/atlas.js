// Reads the data that atlas.rs writes, and turns its numbers into references. Every move of a land
// comes from there: no script knows how lines are drawn.

/**
 * @typedef {object} About
 * @property {string} claim In words; for a bundle, how many there are.
 * @property {number} claims
 * @property {"sprouts" | "brussels"} game
 * @property {"normal" | "misere"} play
 * @property {number} genus The handles of the surface, or minus its crosscaps.
 * @property {number | null} small In misère play, the size of the largest small land.
 * @property {string} digest
 * @property {number} rows
 * @property {number | null} depth Where a large proof is cut off; null if it is all here.
 * @property {boolean} playsOut Whether every game can be played to its end.
 */

/** @typedef {{ p: number[], f?: number[], v: number | null }} WrittenSum */

/**
 * @typedef {object} WrittenAtlas
 * @property {[string, WrittenSum][]} claims
 * @property {Record<string, WrittenSum & { u?: number }>} rows
 * @property {{ t: string, r?: number, f?: number, m: number[][], w?: true }[]} parts
 * @property {{ n: string, o: number[], s: number[] }[]} forms
 * @property {string[]} words
 */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {Form[]} options
 * @property {Form[]} reduced What a state holds in its place (rule M4).
 */

/**
 * A land, or in misère play all that is left of a small land. A nim heap or a form that stands by
 * itself is a bare part. Parts that are the same are one object.
 * @typedef {object} Part
 * @property {string} text The notation of its lands, or the name of a bare part.
 * @property {boolean} bare
 * @property {number | null} nimber In normal play, if the table gives it one.
 * @property {number | null} row The row that does.
 * @property {Form | null} form In misère play, unless it is large.
 * @property {{ words: string, left: Part[] }[]} moves
 * @property {boolean} whole Whether these are all its moves, and not only the proof's answers.
 */

/** @typedef {Part[]} Position */

/**
 * A position of which the proof says something: a claim, a row or a sum of forms.
 * @typedef {object} Subject
 * @property {string} name As it stands in addresses.
 * @property {Position} position
 * @property {number | null} value 0 if the player to move loses it; else its nimber, if known.
 */

/** @typedef {Subject & { words: string }} Claim */

/**
 * `under` is the row that first rests on it, 0 for a claim, or null if its moves are not here.
 * @typedef {Subject & { number: number, under: number | null }} Row
 */

/** @type {{ about: About, atlas: WrittenAtlas }} */
const { about, atlas } = JSON.parse(element("#data").textContent);
const isMisere = about.play === "misere";

function readForms() {
  /** @type {Form[]} */
  const forms = atlas.forms.map(({ n: name }) => ({ name, options: [], reduced: [] }));
  atlas.forms.forEach(({ o: options, s: reduced }, place) => {
    forms[place].options = options.map((option) => forms[option]);
    forms[place].reduced = reduced.map((term) => forms[term]);
  });
  return forms;
}

function readParts() {
  /** @type {Part[]} */
  const parts = atlas.parts.map(({ t: text, r: row, f: form, w: whole }) => ({
    text,
    bare: false,
    nimber: row === undefined ? null : atlas.rows[row].v,
    row: row ?? null,
    form: form === undefined ? null : forms[form],
    moves: [],
    whole: whole ?? false,
  }));
  atlas.parts.forEach(({ m: moves }, place) => {
    parts[place].moves = moves.map(([words, ...left]) => ({
      words: atlas.words[words],
      left: left.map((part) => parts[part]),
    }));
  });
  return parts;
}

/** @type {Map<Form | number, Part>} */
const bareParts = new Map();

/**
 * A form of misère play, standing by itself.
 * @param {Form} form
 * @returns {Part}
 */
function bareForm(form) {
  const known = bareParts.get(form);
  if (known) return known;
  const moves = form.options.map((option) => ({
    words: `turn ${form.name} into ${option.name}`,
    left: sumOfForms([option]),
  }));
  const part = { text: form.name, bare: true, nimber: null, row: null, form, moves, whole: true };
  bareParts.set(form, part);
  return part;
}

/**
 * The position of some forms. One without a move is left out, like a land without one.
 * @param {Form[]} terms
 */
function sumOfForms(terms) {
  return terms.filter((form) => form.options.length > 0).map(bareForm);
}

/**
 * A nim heap of normal play, with at least one counter.
 * @param {number} size
 * @returns {Part}
 */
function heap(size) {
  const known = bareParts.get(size);
  if (known) return known;
  const text = "heap of " + size;
  const moves = Array.from({ length: size }, (_, rest) => ({
    words: `take ${size - rest} from the ${text}`,
    left: rest === 0 ? [] : [heap(rest)],
  }));
  const part = { text, bare: true, nimber: size, row: null, form: null, moves, whole: true };
  bareParts.set(size, part);
  return part;
}

/**
 * @param {string} name
 * @param {WrittenSum} sum
 * @returns {Subject}
 */
function readSubject(name, { p: lands, f: bare = [], v: value }) {
  const position = [
    ...lands.map((part) => parts[part]),
    ...sumOfForms(bare.map((form) => forms[form])),
  ];
  return { name, position, value };
}

const forms = readForms();
const formsByName = new Map(forms.map((form) => [form.name, form]));
const parts = readParts();

/** @type {Claim[]} */
const claims = atlas.claims.map(([words, sum], index) => ({
  ...readSubject(`claim-${index + 1}`, sum),
  words,
}));

/** @type {Map<number, Row>} */
const rows = new Map();
for (const [name, sum] of Object.entries(atlas.rows)) {
  const number = Number(name);
  rows.set(number, { ...readSubject(name, sum), number, under: sum.u ?? null });
}
