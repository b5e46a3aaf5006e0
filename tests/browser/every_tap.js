// Runs in a screen, for test_every_tap.py. It opens every pane, dialog and sheet, and taps each action that it finds.
// No post leaves the page, so the table stays as it is and every control stays on offer.

async ({ repeaters, done }) => {
  const [realFetch, realTimeout] = [fetch, setTimeout];
  const refusal = () => new Response('<p class="refusal">Not now.</p>', { status: 409 });
  const lose = () => Promise.reject(new TypeError("lost"));
  let answer = refusal;
  let posts = [];
  let fetching = 0;

  window.confirm = () => true;
  window.fetch = async (address, options) => {
    if (address === document.body.dataset.taps) return posts.push(`${options.body}`), answer();
    fetching++;
    try {
      const reply = await realFetch(address, options);
      await reply.clone().text();
      return reply;
    } finally {
      fetching--;
    }
  };

  const turn = () => new Promise((resolve) => scheduler.postTask(resolve));
  const rest = () => new Promise((resolve) => realTimeout(resolve, 5));
  async function until(isSo, what, wait = turn) {
    const giveUp = Date.now() + 15000;
    do {
      if (Date.now() > giveUp) throw new Error(`Waited in vain for ${what}`);
      await wait();
    } while (!isSo());
  }

  /** `count` is 1 or 2 for the halves of a double tap, and 0 for the keyboard. */
  const press = (button, count) => button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: count }));
  const field = (post, name) => new URLSearchParams(post).get(name);

  async function faultsOf(button, source) {
    const sentBy = async (taps, how = refusal) => {
      [posts, answer] = [[], how];
      taps();
      await until(() => !source.matches("[aria-busy]"), source.dataset.act);
      return posts;
    };
    // The answer cannot come between taps that are made at one go.
    const slow = await sentBy(() => [1, 2, 0].forEach((count) => press(button, count)));
    if (!slow.length) return ["a tap sends nothing"];
    const type = field(slow[0], "type");
    const repeats = source === button && repeaters.includes(type);
    tapped.add(type);
    const quick = [...(await sentBy(() => press(button, 1))), ...(await sentBy(() => press(button, 2)))];
    const lost = await sentBy(() => press(button, 1), lose);
    const offer = [...document.querySelectorAll(".toast button")].find((each) => each.textContent === "Try again");
    const again = await sentBy(() => offer?.click(), lose);
    const later = await sentBy(() => press(button, 1));
    const ids = [...slow, ...quick, lost[0], ...later].map((post) => field(post, "id"));
    return [
      slow.length !== (repeats ? 3 : 1) && `three taps before an answer send ${slow.length}`,
      quick.length !== (repeats ? 2 : 1) && `a double tap with an answer between sends ${quick.length}`,
      (lost.length < 2 || !again.length) && "a lost reply is not retried",
      new Set([...lost, ...again]).size !== 1 && "a retry differs from its tap",
      later.length !== 1 && `a later tap sends ${later.length}`,
      new Set(ids).size !== ids.length && "a new tap has an old id",
    ].filter(Boolean);
  }

  const [tapped, met, faults] = [new Set(), new Set(done), []];
  const isNew = (...parts) => !met.has(parts.join()) && met.add(parts.join());
  const usable = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.matches(":disabled, [aria-disabled=true]"));

  /** Controls that one template draws for each player or line differ only in their values, and one stands for them all. */
  function kindOf(button, source) {
    const fields = new URLSearchParams(source.dataset.act);
    const region = source.closest(".region, .log, dialog")?.id.replace(/-.*\d.*/, "");
    return [region, fields.get("type"), ...fields.keys(), source.tagName, button.className, button.name];
  }

  async function tapAll() {
    // The pauses between retries are cut short. A request's own patience is longer, and is left alone.
    window.setTimeout = (then, ms, ...rest) => (ms >= 300 && ms < 5000 ? queueMicrotask(() => then(...rest)) : realTimeout(then, ms, ...rest));
    for (const button of usable("button")) {
      const source = button.dataset.act ? button : button.type === "submit" && button.form;
      if (!source?.dataset?.act || !button.isConnected || !isNew("taps", ...kindOf(button, source))) continue;
      if (source !== button) source.noValidate = true;
      for (const fault of await faultsOf(button, source)) faults.push(`${button.textContent.trim()} (${source.dataset.act}): ${fault}`);
    }
    window.setTimeout = realTimeout;
  }

  const OPENERS = "[data-pane], [data-open], [data-sheet], summary";
  const withoutValues = (address = "") => address.replace(/=[^&]*/g, "").replace(/[a-z]\d+[a-z]{4}/g, "");
  const nameOf = ({ dataset, textContent }) => [dataset.pane, dataset.open, withoutValues(dataset.sheet)].join("") || textContent;
  const isLoading = () => fetching || document.querySelector("[data-sheet][aria-busy]") || usable("[data-fetch]").some((part) => part.fetching);

  await tapAll();
  for (;;) {
    // What an open dialog offers comes first, as the next to open may take its place.
    const openers = [...usable(`dialog[open] :is(${OPENERS})`), ...usable(OPENERS)];
    const opener = openers.find((each) => isNew(each.dataset.pane ? "pane" : "opens", nameOf(each)));
    if (!opener) return { faults, tapped: [...tapped], done: [...met].filter((each) => !each.startsWith("pane")) };
    if (!opener.closest("dialog[open]")) for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    opener.click();
    await until(() => !isLoading(), nameOf(opener), fetching ? rest : turn);
    await tapAll();
  }
}
