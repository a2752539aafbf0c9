// The exported page: its rows, legends, pictures, Back and focus. page-games.test.js plays on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { archived, exported, focus, hash, heading, isInView, landsIn, solved } from "./exported.js";
import { PHONE, folderFor, open, sprouts } from "./support.js";

function openArchived(t, name, address = "", options = {}) {
  return open(t, exported(t, archived(name)) + address, options);
}

function press(page, card, name) {
  return page.locator(`[id="${card}"]`).getByRole("link", { name }).click();
}

function goBack(page) {
  return page.getByRole("button", { name: "Back" }).click();
}

/** Shows another address, as if it were typed. */
function visit(page, address) {
  return page.evaluate(async (address) => {
    const shown = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = address;
    await shown;
  }, address);
}

/** The titles of the sections, each with the ids of its cards. */
async function sections(page) {
  const entries = await page.locator("#body section").evaluateAll((all) =>
    all.map((section) => [
      section.querySelector("h3").textContent,
      [...section.querySelectorAll(".card")].map((card) => card.id),
    ]),
  );
  return Object.fromEntries(entries);
}

test("following an answer keeps every land, with a trail, the turn and the winner", async (t) => {
  const page = await openArchived(t, "normal-3", "#3");
  await press(page, "move-3.3", "Play on");
  assert.equal(await heading(page), "Your turn");
  assert.deepEqual(await landsIn(page, "#position"), ["0.2", "AB|AB"]);
  assert.deepEqual(await page.locator("#trail li").allTextContents(), [
    "Start: 0.AB|0.AB",
    "You: 0.AB|CD.AB|CD",
    "Proof: 0.2 + AB|AB",
  ]);

  await page.getByRole("link", { name: "In AB|AB, join" }).click();
  assert.deepEqual(await landsIn(page, "#position"), ["12"]);
  await page.getByRole("link", { name: "Loop on" }).click();
  assert.equal(await heading(page), "Game over: the proof wins");
  assert.match(await page.locator("#latest").textContent(), /You cannot move/);
});

test("a button names the land that it opens, and the other lands stay in view", async (t) => {
  const page = await openArchived(t, "normal-3", "#3");
  await press(page, "move-3.3", "Open land 0.2");
  assert.deepEqual(await landsIn(page, "#position"), ["0.2"]);
  assert.deepEqual(await landsIn(page, "#origin-0"), ["0.2", "AB|AB"]);

  await press(page, "move-2.1", "Open land 12");
  assert.deepEqual(await landsIn(page, "#origin-0"), ["0.2", "AB|AB"]);
  await press(page, "origin-0", "Play on");
  assert.deepEqual(await landsIn(page, "#position"), ["0.2", "AB|AB"]);
});

test("a winning move has a section of its own, and both its addresses", async (t) => {
  const page = await openArchived(t, "normal-3", "#2.3");
  assert.equal(await heading(page), "Row 2: nimber 1, won for the player to move");
  assert.deepEqual(await sections(page), {
    "Winning moves": ["move-2.1"],
    "The other moves, and why none leaves the nimber 1": ["move-2.2"],
  });
  assert.equal((await focus(page)).card, "move-2.1");
});

for (const name of ["normal-6", "misere-7"]) {
  test(`the rows of ${name} have the moves of explain, in its order`, async (t) => {
    const page = await openArchived(t, name);
    const text = sprouts(folderFor(t), "explain", archived(name));
    const rows = text.split("\n\n").filter((block) => block.startsWith("Row "));
    assert(rows.length > 10);
    for (const block of rows) {
      const [, number] = block.match(/^Row (\d+)/);
      const [everyMove] = block.split(/^ {2}(?:It reaches|New forms)/m);
      const moves = [...everyMove.matchAll(/^ {2}(\S.*?): /gm)].map((match) => match[1]);
      await visit(page, number);
      const titles = await page.locator("p:has(> .permalink)").allTextContents();
      const shown = titles.map((title) => title.replace(/turn (\S+) into/, "$1 to"));
      const expected = moves.map((words, index) => `Move ${index + 1}: ${words}`);
      assert.deepEqual(shown.sort(), expected.sort());
    }
  });
}

test("misère play states its rule, and every form can be opened", async (t) => {
  const page = await openArchived(t, "misere-7", "#13");
  assert.match(await page.locator("#rule").textContent(), /cannot move wins/);
  const formLinks = () =>
    page
      .getByRole("link", { name: /^form / })
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  const found = new Set(await formLinks());
  for (const address of found) {
    await visit(page, address);
    const name = address.slice("#form-".length);
    const [title, outcome] = (await heading(page)).split(": ");
    assert.equal(title, "Form " + name);
    assert.match(outcome, /^(won|lost) for the player to move$/);
    for (const link of await formLinks()) found.add(link);
  }
  assert(["*0", "F3", "G1"].every((name) => found.has("#form-" + name)));

  await visit(page, "13");
  await press(page, "move-13.5", "Open forms G1 + *1");
  assert.equal(await heading(page), "Forms G1 + *1: lost for the player to move");
  assert.deepEqual(await landsIn(page, "#origin-0"), ["0*3.2", "0*3"]);
});

test("won and lost say for whom", async (t) => {
  const page = await openArchived(t, "misere-7");
  for (const address of ["0.1", "13", "7", "form-G1", "play/13/5"]) {
    await visit(page, address);
    const text = await page.locator("main").textContent();
    assert.match(text, /(won|lost) for (you|the)/i);
    assert.doesNotMatch(text, /\b(won|lost)\b(?! for)/i);
  }
});

const LEGENDS = [
  ["normal-3", ["Spot", "Letter", "Xor"], /in the plane/, /\barms?\b|handle|misère/],
  ["misere-4", ["Spot", "Form"], /at most 10 lives/, /\barms?\b|handle|xor/],
  ["normal-3-genus-1", ["Spot", "Handle"], /the torus/, /\barms?\b|plane|misère/],
  ["brussels-normal-2", ["Size", "Xor"], /free arms/, /spot|lives|handle|misère/],
  ["brussels-misere-2", ["Size", "Form"], /size at most/, /spot|lives|handle|xor/],
];

for (const [name, ownTerms, own, foreign] of LEGENDS) {
  test(`${name} has its own legend`, async (t) => {
    const page = await openArchived(t, name);
    await page.getByRole("button", { name: "Legend" }).click();
    const terms = await page.locator("#legend dt").allInnerTexts();
    for (const term of ["Land", "Nimber", "Region", "Boundary", "Row", ...ownTerms]) {
      assert(terms.includes(term), term);
    }
    const text = await page.locator("#legend").innerText();
    assert.match(text, own);
    assert.doesNotMatch(text, foreign);
    assert(await page.locator("#legend svg").first().isVisible());
  });
}

test("the page of a surface with one side names it, and shows its crosscaps", async (t) => {
  const page = await open(t, exported(t, solved(t, "3 --surface klein-bottle")));
  assert.match(await page.title(), /^Sprouts on the Klein bottle/);
  assert.match(await page.locator("#position svg").first().textContent(), /2 crosscaps/);

  await page.getByRole("button", { name: "Legend" }).click();
  const terms = await page.locator("#legend dt").allInnerTexts();
  assert(terms.includes("Crosscap") && terms.includes("Twist"));
  const text = await page.locator("#legend").innerText();
  assert.match(text, /the Klein bottle, a sphere with two crosscaps/);
  assert.doesNotMatch(text, /plane|torus/);
});

test("a picture has the spots of its caption, and no two share letter and colour", async (t) => {
  const position = "12+AB|AB+AB|AB+1a1a.2b2b+1a1a.2b2b";
  const page = await open(t, exported(t, solved(t, "--position " + position)));
  const figures = await page.locator("#position figure").evaluateAll((all) =>
    all.map((figure) => ({
      caption: figure.querySelector("code").textContent,
      spots: [...figure.querySelectorAll(".spot")].map((spot) => ({
        label: spot.nextSibling.textContent,
        colour: getComputedStyle(spot).fill,
      })),
    })),
  );
  assert.equal(figures.length, 5);
  for (const { caption, spots } of figures) {
    assert.equal(spots.map((spot) => spot.label).join(""), caption.replace(/[.|]/g, ""));
  }
  const lettered = figures.flatMap((figure) => figure.spots).filter((spot) => isNaN(spot.label));
  const looks = lettered.map(({ label, colour }) => label + colour);
  assert.equal(looks.length, 16);
  for (const look of looks) assert.equal(looks.filter((other) => other === look).length, 2);
});

test("a row below the depth gives the command that shows it", async (t) => {
  const page = await openArchived(t, "normal-21");
  assert.match(await page.locator("#extent").textContent(), /down to depth \d+/);
  const { about, atlas } = JSON.parse(await page.locator("#data").textContent());
  const levelOf = (number) => (number === 0 ? 0 : 1 + levelOf(atlas.rows[number].u));
  const shown = Object.keys(atlas.rows).filter((number) => "u" in atlas.rows[number]);
  assert.equal(Math.max(...shown.map(levelOf)), about.depth);
  for (const number of shown.filter((number) => levelOf(number) === about.depth)) {
    await visit(page, number);
    if ((await page.locator(".advice").count()) > 0) break;
  }
  const command = await page.locator(".advice code").first().textContent();
  const [, row] = command.match(/--row (\d+)/);
  const words = command.split(" ").slice(1);
  const withFile = words.map((word) => (word === "FILE" ? archived("normal-21") : word));
  assert.match(sprouts(folderFor(t), ...withFile), new RegExp(`^Row ${row}: `, "m"));

  await visit(page, row);
  assert.equal(await page.locator(".advice code").textContent(), command);
});

test("Back returns to the move that was left, by button, key and browser", async (t) => {
  const page = await openArchived(t, "normal-3", "#3", PHONE);
  const ways = [() => goBack(page), () => page.keyboard.press("b"), () => page.goBack()];
  for (const back of ways) {
    await press(page, "move-3.3", "Open land AB|AB");
    assert.match(await heading(page), /^Row 6/);
    await back();
    await page.waitForURL(/#3\.3$/);
    assert.deepEqual(await focus(page), { card: "move-3.3", link: "Open land AB|AB (row 6)" });
    assert(await isInView(page, ":focus"));
  }
});

test("Back never leaves the proof", async (t) => {
  const address = exported(t, archived("normal-3"));
  const page = await open(t, "about:blank");
  await page.goto(address + "#play/3/3.1.3");
  const stops = [];
  for (let count = 0; count < 7; count++) {
    await page.keyboard.press("b");
    stops.push(await hash(page));
  }
  assert.deepEqual(stops, ["#play/3/3.1", "#play/3", "#3", "#0.1", "#0.1", "#0.1", "#0.1"]);
  assert(await page.getByRole("button", { name: "Back" }).isDisabled());
});

test("Back knows the way after a reload", async (t) => {
  const page = await openArchived(t, "normal-3", "#3");
  await press(page, "move-3.2", "Play on");
  await page.reload();
  await goBack(page);
  assert.deepEqual(await focus(page), { card: "move-3.2", link: "Play on from here" });
});

test("the focus follows the picked move", async (t) => {
  const page = await openArchived(t, "normal-3", "#3");
  await press(page, "move-3.2", "Move 2");
  assert.equal(await hash(page), "#3.2");
  assert.deepEqual(await focus(page), { card: "move-3.2", link: undefined });

  await page.keyboard.press("j");
  assert.deepEqual(await focus(page), { card: "move-3.2", link: "Play on from here" });
  await page.keyboard.press("Enter");
  assert.equal((await focus(page)).card, "latest");

  await page.keyboard.press("k");
  assert.equal((await focus(page)).card, "choice-3");
  await page.keyboard.press("Enter");
  assert.equal((await focus(page)).card, "latest");
  await page.keyboard.press("b");
  assert.equal((await focus(page)).card, "choice-3");
  await page.keyboard.press("c");
  assert.equal(await heading(page), "The claim");
});

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE })) {
  test(`an address opens with its position and its move in view, on a ${device}`, async (t) => {
    const page = await openArchived(t, "misere-7", "#12.11", options);
    assert.deepEqual(await landsIn(page, "#position"), ["0*5.A|Aa1a"]);
    assert(await isInView(page, "#position figure"));
    assert(await isInView(page, '[id="move-12.11"]'));
    assert.equal((await focus(page)).card, "move-12.11");
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= page.viewportSize().width);
  });
}

test("an address that means nothing says so", async (t) => {
  const page = await openArchived(t, "normal-3");
  // The last would have the proof make a losing move.
  for (const address of ["99", "x.y", "form-G1", "play/3/9", "play/2/2"]) {
    await visit(page, address);
    assert.equal(await heading(page), "This page has no such address");
  }
});

test("the page follows dark mode", async (t) => {
  const page = await openArchived(t, "normal-3", "", { colorScheme: "dark" });
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert(colour.match(/\d+/g).every((channel) => channel < 64));
});
