// What the tray's buttons do to a formula. Only the server reads formulas; these just edit the text.

const LABEL = /\s+(?!(?:vs|under)\s*-?\d|d[\d%]|df\b|(?:k[hl]?|d[hl]|cs)(?!\p{L}))\p{L}.*$/iu;
const GOAL = /\s*(vs|under)\s*(-?\d+)\s*$/i;
const HANDFUL = /(\d*)d(\d+|%|f)(!?)(?:(k[hl]?)(\d*))?/gi;
const POOL = /(\d*)(d(?:\d+|f)[^-+*]*>)/i;

export function split(text) {
  const label = text.match(LABEL)?.[0] ?? "";
  const rest = text.slice(0, text.length - label.length);
  const [, kind = "", goal = ""] = rest.match(GOAL) ?? [];
  return { body: rest.replace(GOAL, "").trim(), kind: kind.toLowerCase(), goal, label };
}

export const join = ({ body, kind, goal, label }) => body && `${body}${goal === "" ? "" : ` ${kind} ${goal}`}${label}`;

const count = (written) => Number(written || 1);
const plus = (body, part) => (body ? `${body}+${part}` : part);
const resize = (body, by) => body.replace(POOL, (_, dice, rest) => Math.max(1, count(dice) + by) + rest);

function onLastHandful(body, change) {
  const last = [...body.matchAll(HANDFUL)].at(-1);
  return last ? body.slice(0, last.index) + change(...last.slice(1)) + body.slice(last.index + last[0].length) : body;
}

export const builders = {
  clear: () => "",

  pool: (body, usual) => (POOL.test(body) ? resize(body, 1) : `1${usual}`),

  die(body, sides) {
    const same = new RegExp(`(^|[+(]\\s*)(\\d*)(d${sides})(?!\\d)`, "i");
    if (same.test(body)) return body.replace(same, (_, before, dice, die) => before + (count(dice) + 1) + die);
    return POOL.test(body) ? `1d${sides}` : plus(body, `1d${sides}`);
  },

  nudge(body, by) {
    if (!body || POOL.test(body)) return resize(body, Number(by));
    const [whole = "", bonus = "0"] = body.match(/\s*([-+]\s*\d+)$/) ?? [];
    const total = Number(bonus.replace(/\s/g, "")) + Number(by);
    return body.slice(0, body.length - whole.length) + (total > 0 ? `+${total}` : total || "");
  },

  keep: (body, end) =>
    onLastHandful(body || "1d20", (dice, sides, bang, had, kept) => {
      const wanted = count(had ? kept : dice);
      return had === end ? `${wanted}d${sides}${bang}` : `${wanted + 1}d${sides}${bang}${end}${wanted}`;
    }),

  explode: (body) =>
    onLastHandful(body, (dice, sides, bang, had = "", kept = "") => `${dice}d${sides}${bang ? "" : "!"}${had}${kept}`),
};
