// The set-up form's lists: each side's allies and reserves, and the missions to offer.

import { showRefusal } from "../../table/toast.js";

const MISSION_PARTS = ["text", "side", "factor"];
/** Numbers the missions' fields, and never goes back, so that removing one renames no other. */
let missionsMade = 0;

const followerLists = (form) => [...form.querySelectorAll("[data-followers]")];
const missionList = (form) => form.querySelector("#muster-missions");
const partOf = (row, part) => row.querySelector(`[name$=".${part}"]`);
export const leaders = (form) => [...form.querySelectorAll("[name=armies]")];
export const ticked = (form, name) => [...form.querySelectorAll(`[name="${name}"]:checked`)].map((box) => box.value);

function newFollower(list, id, name) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", name: list.dataset.followers, value: id });
  box.dataset.name = name;
  const label = Object.assign(document.createElement("label"), { className: "check" });
  label.append(box, document.createElement("bdi"));
  return box;
}

/** A ticked army that can no longer fight stays in its list, and says so. */
function showList(list, able, free, whyNoMore) {
  const boxes = new Map([...list.querySelectorAll("input")].map((box) => [box.value, box]));
  for (const [id, box] of boxes) if (!box.checked && !free.includes(id)) box.parentElement.remove();
  let previous = null;
  for (const [id, option] of able) {
    if (!boxes.has(id) && free.includes(id)) {
      boxes.set(id, newFollower(list, id, option.dataset.name));
      list.insertBefore(boxes.get(id).parentElement, previous ? previous.nextSibling : list.firstChild);
    }
    if (boxes.get(id)?.isConnected) previous = boxes.get(id).parentElement;
  }
  for (const [id, box] of boxes) {
    box.dataset.name = able.get(id)?.dataset.name ?? box.dataset.name;
    box.nextSibling.textContent = able.get(id)?.text ?? `${box.dataset.name} (cannot fight)`;
    const why = box.checked ? "" : whyNoMore;
    Object.assign(box, { ariaDisabled: why ? "true" : null, title: why });
  }
}

const counted = (count, one, many) => (count ? [`${count} ${count === 1 ? one : many}`] : []);

/** An army is offered only while it has no other part in the battle. */
export function showLists(form) {
  const options = [...leaders(form)[0].options].filter((option) => option.dataset.name);
  const able = new Map(options.map((option) => [option.value, option]));
  const leading = leaders(form).map((select) => select.value);
  for (const box of form.querySelectorAll("[data-followers] :checked")) box.checked = !leading.includes(box.value);
  const [allies, reserves] = ["allies", "reserves"].map((field) => [0, 1].map((side) => ticked(form, `${field}.${side}`)));
  const taken = [leading, allies, reserves].flat(2);
  const free = form.querySelector("#muster-more").open ? [...able.keys()].filter((id) => !taken.includes(id)) : [];
  const { mostArmies } = form.dataset;
  for (const list of followerLists(form)) {
    const side = list.dataset.followers.at(-1);
    const isFull = 1 + allies[side].length + reserves[side].length >= mostArmies;
    showList(list, able, free, isFull ? `A side has at most ${mostArmies} armies, counting its reserves. Take one out first.` : "");
  }
  const tally = [
    ...counted(allies.flat().length, "ally", "allies"),
    ...counted(reserves.flat().length, "reserve", "reserves"),
    ...counted(missionList(form).children.length, "mission", "missions"),
  ];
  form.querySelector("#muster-tally").textContent = tally.length ? `: ${tally.join(", ")}` : "";
}

function addMission(form, mission = {}) {
  const row = form.querySelector("#muster-mission").content.firstElementChild.cloneNode(true);
  missionsMade += 1;
  for (const part of MISSION_PARTS) {
    const field = row.querySelector(`[name=${part}]`);
    field.name = `missions.${missionsMade}.${part}`;
    if (part in mission) field.value = mission[part];
  }
  missionList(form).append(row);
  return row;
}

export function readLists(form) {
  const bySide = (field) => [0, 1].map((side) => ticked(form, `${field}.${side}`));
  const rows = [...missionList(form).children];
  const missions = rows.map((row) => Object.fromEntries(MISSION_PARTS.map((part) => [part, partOf(row, part).value])));
  return { allies: bySide("allies"), reserves: bySide("reserves"), missions };
}

export function fillLists(form, { allies = [[], []], reserves = [[], []], missions = [], army_names: names = {} }) {
  for (const list of followerLists(form)) {
    const [field, side] = list.dataset.followers.split(".");
    const boxes = { allies, reserves }[field][side].map((id) => Object.assign(newFollower(list, id, names[id]), { checked: true }));
    list.replaceChildren(...boxes.map((box) => box.parentElement));
  }
  missionList(form).replaceChildren();
  for (const mission of missions) addMission(form, mission);
  form.querySelector("#muster-more").open = [allies, reserves, missions].flat(2).length > 0;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-offer-mission], [data-drop-mission]");
  if (!button) return;
  const { form } = button;
  if ("dropMission" in button.dataset) {
    button.parentElement.remove();
    form.querySelector("[data-offer-mission]").focus();
  } else if (missionList(form).children.length < form.dataset.mostMissions) {
    partOf(addMission(form), "text").focus();
  } else {
    showRefusal(`A battle starts with at most ${form.dataset.mostMissions} missions. Propose others once it is running.`, button);
  }
  form.dispatchEvent(new Event("input", { bubbles: true }));
});

// A browser cannot point at a field that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("#muster-more")?.setAttribute("open", ""), true);
