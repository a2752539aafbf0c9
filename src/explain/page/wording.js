// What the table says, in words for a reader who knows only the rules.

/** @param {Position} position */
function textOf(position) {
  return position.map((part) => part.text).join(" + ") || "no move left";
}

/**
 * The forms of a position that have a move, or else one that has none.
 * @param {Position} position
 */
function tellingForms(position) {
  const all = formsOf(position);
  const withMoves = all.filter((form) => form.options.length > 0);
  return withMoves.length > 0 ? withMoves : all.slice(0, 1);
}

/** @param {Form[]} terms */
function namesOf(terms) {
  return terms.map((form) => form.name).join(" + ");
}

/** The rule by which the game ends. */
const RULE = isMisere
  ? "In misère play the player who cannot move wins."
  : "In normal play the player who cannot move loses.";

/**
 * @param {Position} position
 * @param {Reading} reading
 */
function whyInNormalPlay(position, { value }) {
  const nimbers = position.flatMap((part) => part.nimber ?? []);
  const paired = new Set(position.filter((part) => part.nimber === null));
  const pairs = [...paired].map((part) => `The equal lands ${part.text} cancel.`);
  const sum = nimbers.length > 1 ? `${nimbers.join(" xor ")} = ${value}` : value;
  return [...pairs, `The nimber is ${sum}.`].join(" ");
}

/**
 * @param {Position} position
 * @param {Reading} reading
 */
function whyInMiserePlay(position, { rows: [row] }) {
  if (row && textOf(row.position) === textOf(position)) return `This is row ${row.number}.`;
  if (row) return `It plays like row ${row.number}.`;
  if (position.every((part) => part.bare)) return "Playing out the forms shows it.";
  return `Only small lands are left, and they play like ${namesOf(tellingForms(position))}.`;
}

/**
 * Why a position has its value.
 * @param {Position} position
 * @param {Reading} reading
 */
function why(position, reading) {
  if (position.length === 0) return RULE;
  return isMisere ? whyInMiserePlay(position, reading) : whyInNormalPlay(position, reading);
}

/**
 * Who wins, when the reader has the losing side.
 * @param {Reading} reading
 */
function outcomeForReader({ value }) {
  return value === 0 ? "Your turn, and lost for you." : "The proof's turn, and won for the proof.";
}

/**
 * Who wins after a move, when the sides are not given out.
 * @param {Reading} reading
 */
function outcomeForOpponent({ value }) {
  return `${value === 0 ? "Lost" : "Won"} for the opponent, who moves next.`;
}

/**
 * A command, and what it is good for.
 * @param {string} lead
 * @param {string} command
 */
function advice(lead, command) {
  const file = ", where FILE is the certificate.";
  return make("p", { class: "advice" }, lead + " ", code(command), file);
}

/**
 * @param {number} number
 * @param {string} lead
 */
function adviceForRow(number, lead) {
  return advice(lead + " To see the row, run", `sprouts explain FILE --row ${number} --depth 0`);
}

/** How much of the proof the page holds. */
function extent() {
  const count = about.rows === 1 ? "1 row" : `${about.rows} rows`;
  if (about.depth !== null) {
    const shown = [...rows.values()].filter((row) => row.under !== null).length;
    const cut = `this page has ${shown}, down to depth ${about.depth}`;
    return `The proof is a table of ${count}, of which ${cut}. A game stops where they do.`;
  }
  if (about.playsOut) return `The proof is a table of ${count}.`;
  return `The proof is a table of ${count}. This page lacks the room for the end of some games.`;
}

/**
 * A surface other than the plane.
 * @param {number} genus Its handles, or minus its crosscaps.
 */
function surfaceInWords(genus) {
  if (genus === 1) return "the torus, a sphere with one handle";
  if (genus === -1) return "the projective plane, a sphere with one crosscap";
  if (genus === -2) return "the Klein bottle, a sphere with two crosscaps";
  return genus < 0 ? `a sphere with ${-genus} crosscaps` : `a sphere with ${genus} handles`;
}

/**
 * What a surface adds to the size of a land of Brussels Sprouts.
 * @param {number} genus
 */
function sizeOfGenus(genus) {
  if (genus < 0) return ", plus 1 for each crosscap and 2 for each handle";
  return genus > 0 ? ", plus 2 for each handle" : "";
}
