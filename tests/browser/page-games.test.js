// Games against the proof on the exported page. Who wins is worked out here, from the trail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { archived, exported, solved } from "./exported.js";
import { open } from "./support.js";

/**
 * Runs in the browser, and gives the end of each game. With `games` it plays so many, picking
 * buttons by a seeded generator: first some that open rows and forms, then one that starts a game.
 * Without, it tries every move in every position of each claim's games.
 */
function playGames(games) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const choices = () => all(".choices .onward");
  const back = () => document.querySelector("#back").click();
  const ends = [];
  const noteEnd = () =>
    ends.push({
      address: document.querySelector("#latest .onward")?.hash,
      heading: document.querySelector("h2").textContent,
      trail: all("#trail li").map((item) => item.textContent),
    });

  const seen = new Set();
  function tryEveryMove() {
    const count = choices().length;
    if (count === 0) return noteEnd();
    const position = document.querySelector("#position").textContent;
    if (seen.has(position)) return;
    seen.add(position);
    for (let index = 0; index < count; index++) {
      choices()[index].click();
      tryEveryMove();
      back();
    }
  }

  let seed = 1;
  function below(limit) {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  }
  const pressAny = (buttons) => buttons[below(buttons.length)]?.click();
  function playAnyGame() {
    document.querySelector("#to-claim").click();
    for (let depth = below(4); depth > 0; depth--) pressAny(all(".onward.open"));
    pressAny(all(".onward.play"));
    while (choices().length > 0) pressAny(choices());
    noteEnd();
  }

  for (let count = 0; count < games; count++) playAnyGame();
  const starts = games ? 0 : all(".onward.play").length;
  for (let index = 0; index < starts; index++) {
    all(".onward.play")[index].click();
    tryEveryMove();
    back();
  }
  return ends;
}

/** The label and the parts of each item of a trail. */
function stopsOf(trail) {
  return trail.map((item) => {
    const [label, text] = item.split(": ");
    return { label, parts: text === "no move left" ? [] : text.split(" + ") };
  });
}

/** The sides take turns, each move touches one part, and the rule gives the game to the proof. */
function checkGame({ heading, trail }, isMisere) {
  const told = trail.join(" > ");
  const stops = stopsOf(trail);
  for (let count = 1; count < stops.length; count++) {
    const [before, after] = [stops[count - 1], stops[count]];
    assert.notEqual(after.label, before.label, told);
    const gone = [...before.parts];
    for (const part of after.parts) {
      if (gone.includes(part)) gone.splice(gone.indexOf(part), 1);
    }
    assert.equal(gone.length, 1, told);
  }
  const last = stops.at(-1);
  assert.deepEqual(last.parts, [], told);
  if (stops.length > 1) assert.equal(last.label, isMisere ? "You" : "Proof", told);
  assert.equal(heading, "Game over: the proof wins", told);
}

async function checkGames(t, certificate, games) {
  const page = await open(t, exported(t, certificate));
  const isMisere = (await page.title()).includes("misere");
  // Laying out thousands of views, and keeping each in the history, would take most of the time.
  await page.evaluate(() => {
    document.body.hidden = true;
    history.pushState = history.replaceState = () => {};
  });
  const ends = await page.evaluate(playGames, games);
  assert(ends.length > 0);
  for (const end of ends) checkGame(end, isMisere);
  return ends;
}

/** Each with the least and the most moves of a game, which tell a real end from an early one. */
const WHOLE_GAMES = [
  ["normal-3", 6, 8],
  ["normal-5", 10, 14],
  ["misere-3", 6, 8],
  ["misere-4", 8, 11],
  ["normal-3-genus-1", 6, 8],
  ["brussels-normal-2", 8, 8],
  ["brussels-misere-2", 8, 8],
];

for (const [name, least, most] of WHOLE_GAMES) {
  test(`the proof wins every game of ${name}`, async (t) => {
    for (const { trail } of await checkGames(t, archived(name), 0)) {
      const moves = trail.length - 1;
      assert(least <= moves && moves <= most, trail.join(" > "));
    }
  });
}

const EVERY_GAME = [
  "--position 0*3+0*3",
  "--position 0*2.AB|AB+0*2.AB|AB+22",
  "4 --nimber",
  "4 --misere --small 5 --nimber",
  "0..4 --bundle",
  "0..4 --bundle --misere --small 3",
  "2 --game brussels --genus 1 --misere --small 3",
  "3 --surface klein-bottle",
  "3 --surface projective-plane --misere --small 4",
  "1 --game brussels --genus -3",
];

for (const words of EVERY_GAME) {
  test(`the proof wins every game of solve ${words}`, async (t) => {
    await checkGames(t, solved(t, words), 0);
  });
}

test("a game that outruns the page says so, and names the command", async (t) => {
  const page = await open(t, exported(t, solved(t, "--position 0*9+0*9")));
  await page.getByRole("link", { name: "Play against the proof" }).click();
  assert.match(await page.locator("#extent").textContent(), /lacks the room/);
  assert.equal(await page.locator("h2").textContent(), "Your turn");
  assert.equal(await page.locator(".advice code").textContent(), "sprouts play FILE");
});

for (const name of ["normal-11", "misere-7", "misere-9", "normal-6-genus-1"]) {
  test(`the proof wins games from anywhere in ${name}`, async (t) => {
    const ends = await checkGames(t, archived(name), 60);
    const starts = new Set(ends.map((end) => end.address));
    assert(starts.size > 5);
  });
}
