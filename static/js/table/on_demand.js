// A region with `data-fetch` is never pushed: it is fetched while in sight, whenever the table has changed.
// `data-turn="id"` sets that region to fetch the page of a long list at `data-to`, or with no address empties it.

import { revision } from "./live.js";
import { request } from "./request.js";

const PATIENCE_MS = 6000;
const RETRY_MS = 2000;
const boxOf = (part) => (getComputedStyle(part).display === "contents" ? boxOf(part.parentElement) : part);
const inSight = (region) => region.isConnected && boxOf(region).getClientRects().length > 0;

/** A page opens below the button that asked for it, or to its right, and that is often just out of sight. */
function showTurnedPage(region) {
  region.isTurning = false;
  const pager = region.querySelector(".pager");
  if (region.closest(".waiting")?.scrollLeft) pager?.nextElementSibling?.scrollIntoView({ block: "nearest", inline: "start" });
  else pager?.scrollIntoView({ block: "center", inline: "nearest" });
}

async function refresh(region) {
  const address = region.dataset.fetch;
  const wanted = `${address} ${revision()}`;
  if (!address || region.fetching || region.fetched === wanted || !inSight(region)) return;
  region.fetching = true;
  const reply = await request(address, { patience: PATIENCE_MS });
  if (address !== region.dataset.fetch) {
    region.fetched = null;
  } else if (reply?.ok) {
    await htmx.swap({ sourceElement: region, target: region, swap: "none", text: reply.text });
    region.fetched = wanted;
    if (region.isTurning) showTurnedPage(region);
    region.removeAttribute("data-page-stale");
  } else {
    region.setAttribute("data-page-stale", "");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  region.fetching = false;
  refresh(region);
}

const refreshAll = () => document.querySelectorAll("[data-fetch]").forEach(refresh);

document.addEventListener("click", ({ target }) => {
  const { turn, to } = target.closest("[data-turn]")?.dataset ?? {};
  if (!turn) return;
  const region = document.getElementById(turn);
  if (to) {
    region.dataset.fetch = to;
    region.isTurning = true;
    return refresh(region);
  }
  for (const name of ["data-fetch", "data-page-stale"]) region.removeAttribute(name);
  region.fetched = null;
  region.firstElementChild.replaceChildren();
});

document.addEventListener("table:updated", refreshAll);
document.addEventListener("table:shown", refreshAll);
document.addEventListener("toggle", refreshAll, true);
addEventListener("resize", refreshAll);
