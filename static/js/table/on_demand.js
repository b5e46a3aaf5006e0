// A region with `data-fetch` is never pushed: it is fetched while in sight, whenever the table has changed.

const PATIENCE_MS = 6000;
const revision = () => document.getElementById("revision").dataset.revision;
const inSight = (region) => region.parentElement.getClientRects().length > 0;

async function refresh(region) {
  const wanted = revision();
  if (region.fetching || region.fetched === wanted || !inSight(region)) return;
  region.fetching = true;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const reply = await fetch(region.dataset.fetch, { headers: { "HX-Request": "true" }, signal });
    if (!reply.ok) throw new Error(reply.statusText);
    await htmx.swap({ sourceElement: region, target: region, swap: "none", text: await reply.text() });
    region.fetched = wanted;
    region.removeAttribute("data-page-stale");
  } catch {
    region.setAttribute("data-page-stale", "");
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
  region.fetching = false;
  refresh(region);
}

const refreshAll = () => document.querySelectorAll("[data-fetch]").forEach(refresh);

document.addEventListener("table:updated", refreshAll);
document.addEventListener("table:shown", refreshAll);
document.addEventListener("toggle", refreshAll, true);
addEventListener("resize", refreshAll);
