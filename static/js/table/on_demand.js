// A region with `data-fetch` is never pushed: it is fetched while in sight, whenever the table has changed.

import { revision } from "./live.js";
import { request } from "./request.js";

const PATIENCE_MS = 6000;
const RETRY_MS = 2000;
const inSight = (region) => region.parentElement.getClientRects().length > 0;

async function refresh(region) {
  const wanted = revision();
  if (region.fetching || region.fetched === wanted || !inSight(region)) return;
  region.fetching = true;
  const reply = await request(region.dataset.fetch, { patience: PATIENCE_MS });
  if (reply?.ok) {
    await htmx.swap({ sourceElement: region, target: region, swap: "none", text: reply.text });
    region.fetched = wanted;
    region.removeAttribute("data-page-stale");
  } else {
    region.setAttribute("data-page-stale", "");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  region.fetching = false;
  refresh(region);
}

const refreshAll = () => document.querySelectorAll("[data-fetch]").forEach(refresh);

document.addEventListener("table:updated", refreshAll);
document.addEventListener("table:shown", refreshAll);
document.addEventListener("toggle", refreshAll, true);
addEventListener("resize", refreshAll);
