// The buttons that choose a dataset, and each dataset's split.
"use strict";

function wireSwitch(group, targets, key) {
  group?.addEventListener("click", ({ target: pressed }) => {
    if (!pressed.matches("button")) return;
    for (const button of group.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", button === pressed);
    }
    for (const target of targets) target.hidden = target.dataset[key] !== pressed.value;
  });
}

const datasets = document.querySelectorAll("[data-dataset]");
wireSwitch(document.getElementById("datasets"), datasets, "dataset");
for (const dataset of datasets) {
  wireSwitch(dataset.querySelector(".switch"), dataset.querySelectorAll("[data-split]"), "split");
}

// A link to a section of another dataset shows that dataset.
const linked = document.getElementById(location.hash.slice(1));
const owner = linked?.closest("[data-dataset]");
if (owner?.hidden) {
  const buttons = [...document.querySelectorAll("#datasets button")];
  buttons.find((button) => button.value === owner.dataset.dataset).click();
  linked.scrollIntoView();
}
