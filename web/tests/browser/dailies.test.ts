import { button, byClicks, expectProgress, hintedMove, labels, stepToWin, visit, wholeHint } from "./player";
import { expect, test } from "./site";

test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

// It is Tuesday there, and still Monday in Greenwich.
test.beforeEach(({ page }) => page.clock.setSystemTime("2026-03-02T20:00Z"));

test("the daily is the local day's, and its link goes on with it", async ({ page }) => {
  await visit(page, "");
  await page.getByRole("link", { name: "Daily pegs Today: easy" }).click();
  await expect(page).toHaveURL(/#pegs\?daily=2026-03-03$/);
  await byClicks(page, ...hintedMove(await wholeHint(page)));
  const position = await labels(page);
  await visit(page, "pegs?daily");
  expect(await labels(page)).toEqual(position);
});

test("a past day makes a streak, whose line is shared, and which a missed day ends", async ({ page }) => {
  await visit(page, "days");
  await page.getByRole("link", { name: /^Mar 2 Monday/ }).click();
  await stepToWin(page);
  await visit(page, "pegs?daily");
  await stepToWin(page);
  await expectProgress(page, "1 peg");
  await expect(page.getByText("2 days in a row.")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
    /^pegtile daily pegs, 2026-03-03, easy: won in \d+:\d\d, assisted\. 2 days in a row\. http\S+#pegs\?daily=2026-03-03$/,
  );

  for (const [moment, streak] of Object.entries({ "2026-03-03T20:00Z": 2, "2026-03-04T20:00Z": 0 })) {
    await page.clock.setSystemTime(moment);
    await visit(page, "days");
    await expect(page.getByText("2 at best")).toBeVisible();
    await expect(page.getByText(`${streak} in a row`)).toBeVisible();
  }
});
