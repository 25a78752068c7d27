// The searchable view. All text enters the page as text nodes, and only when it is opened.
"use strict";

const PAGE = 15;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const mark = (text) => text && element("span", "mark", text);
const tag = (text) => element("span", "tag", text);

function folded(className, summary, content) {
  const details = element("details", className, element("summary", "", ...summary));
  details.addEventListener("toggle", () => details.append(...content().filter(Boolean)), { once: true });
  return details;
}

function sourceView([id, title, details, address], quote) {
  const name = element(address ? "a" : "span", "", address ? `${id} on PubMed` : id);
  if (address) Object.assign(name, { href: address, target: "_blank", rel: "noreferrer" });
  const cite = element("cite", "", name, title && ` · ${title}`, details && ` (${details})`);
  return element("blockquote", "", element("p", "", quote), cite);
}

function sentenceView(question, [text, sources, ...labels]) {
  const ids = new Set(sources.map(([place]) => question.documents[place][0]));
  const cited = element("span", "cited", `[${[...ids].join(", ") || "no source"}]`);
  return folded("sentence", [text, " ", cited, ...labels.map(tag)], () =>
    sources.map(([place, quote]) => sourceView(question.documents[place], quote ?? text)),
  );
}

function row(className, label, body) {
  return element("div", `answer ${className}`, element("div", "who", ...label), element("div", "", ...body));
}

function itemView(data, question, [, , reference, metric, answers]) {
  const rows = answers.map(([system, score, sentences, ...notes]) => {
    const [name, caution] = data.systems[system];
    const scored = score !== null && element("small", "", `${metric} ${score.toFixed(3)}`);
    return row("", [element("b", "", name), mark(caution), scored], [
      ...sentences.map((place) => sentenceView(question, question.sentences[place])),
      !sentences.length && element("p", "note", "No answer."),
      ...notes.map((note) => element("p", "note", note)),
    ]);
  });
  return [reference && row("reference", [element("b", "", "Reference")], [reference]), ...rows];
}

function questionView(data, question) {
  const label = element("span", "asked", question.text);
  return folded("question", [label, tag(question.id), tag(question.split), mark(data.caution)], () => {
    if (!question.items.length) {
      const reason = element("p", "note", "Left out: none of its documents has an abstract.");
      return [...itemView(data, question, ["", "", question.reference, "", []]), reason];
    }
    return question.items.flatMap((item) => {
      const [task, id] = item;
      const content = () => itemView(data, question, item);
      return task === "question" ? content() : [folded("item", [`Task ${task}`, tag(id)], content)];
    });
  });
}

// Where a search looks, from the best kind of match to the weakest.
function searchable(question) {
  const asked = `${question.id} ${question.text}`;
  const references = question.items.map((item) => item[2]);
  const known = [asked, question.reference, ...references].join(" ");
  const answers = question.sentences.map(([text]) => text);
  const sources = question.documents.map(([id, title]) => `${id} ${title}`);
  return [asked, known, [known, ...answers, ...sources].join(" ")].map((text) => text.toLowerCase());
}

function wireBrowser(browser) {
  const data = JSON.parse(browser.querySelector("script").textContent);
  const [input, status, list, more] = ["input", "[role=status]", ".matches", ".more"].map(
    (selector) => browser.querySelector(selector),
  );
  let matches, texts;

  function showMore() {
    const next = matches.slice(list.children.length, list.children.length + PAGE);
    list.append(...next.map((question) => questionView(data, question)));
    more.hidden = list.children.length === matches.length;
  }

  function search() {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    matches = data.questions;
    if (words.length) {
      texts ??= data.questions.map(searchable);
      const ranks = texts.map((own) => own.findIndex((text) => words.every((word) => text.includes(word))));
      matches = [0, 1, 2].flatMap((rank) => data.questions.filter((_, at) => ranks[at] === rank));
    }
    status.textContent = `${matches.length} of ${data.questions.length} questions`;
    list.replaceChildren();
    showMore();
    if (matches.length === 1) list.firstChild.open = true;
  }

  input.addEventListener("input", search);
  more.addEventListener("click", showMore);
  search();
}

document.querySelectorAll(".browser").forEach(wireBrowser);
