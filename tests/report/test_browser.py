"""The report in a real browser, offline."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(browser, full):
    """The open report. It must ask for nothing but itself, and raise no error."""
    context, requests, errors = browser.new_context(offline=True), [], []
    context.on("request", lambda request: requests.append(request.url))
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(full.page.as_uri())
    yield page
    context.close()
    assert {url.partition("#")[0] for url in requests} == {full.page.as_uri()}
    assert not errors


def search(page, words):
    page.locator("input:visible").fill(words)
    return page.locator(".question:visible")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_split_switch_starts_on_test_and_changes_the_scores(page):
    first_score = page.locator("#ebm-scores table:visible td.n").first
    expect(first_score).to_contain_text("0.300")
    press(page, "dev")
    expect(first_score).to_contain_text("0.150")
    expect(page.locator("[data-split]:visible:not([data-split=dev])")).to_have_count(0)


def test_search_finds_questions_by_their_words_references_and_answers(page):
    for words in ("GOUT quillamine", "swelling"):
        expect(search(page, words)).to_contain_text(["Does quillamine ease gout?"])
        expect(page.get_by_role("status")).to_have_text("1 of 25 questions")
    expect(search(page, "Reference 17.")).to_contain_text(["fever 17"])
    expect(search(page, "(.*")).to_have_count(0)
    expect(search(page, "")).to_have_count(15)
    press(page, "Show more")
    expect(page.locator(".question:visible")).to_have_count(25)


def test_an_answer_shows_its_caution_quote_title_and_only_real_pubmed_links(page):
    question = search(page, "gout")
    expect(question.locator(".reference")).to_contain_text("Reference 2.")
    expect(question.locator(".answer", has_text="oracle")).to_contain_text("reads the reference")
    answer = question.locator(".answer", has_text="wordgraph-paper")
    expect(answer).to_contain_text("unchecked")
    for sentence in answer.locator("summary").all():
        sentence.click()
    quotes = ["Quillamine eased the swelling.", "Rest helped."]
    expect(answer.locator("blockquote p")).to_have_text(quotes)
    expect(answer.locator("cite").first).to_contain_text("Trial 2")
    expect(answer.locator("a")).to_have_attribute("href", "https://pubmed.ncbi.nlm.nih.gov/99002/")
    question.get_by_text("Task abstract").click()
    expect(question.locator(".item")).to_contain_text("One trial.")


def test_a_question_with_no_abstract_says_why_it_has_no_answers(page):
    expect(search(page, "has no abstract")).to_contain_text("Left out")


def test_markup_stays_text(page, full):
    question = search(page, "safe?")
    question.locator(".sentence summary").first.click()
    expect(question.locator(".asked")).to_contain_text(full.markup)
    expect(question.locator("blockquote p")).to_have_text(full.markup)
    expect(page.locator("#ebm-shafieibavani td.long").nth(1)).to_contain_text(full.markup)
    assert page.title() == "ebmsum report"
    assert page.locator("img[onerror]").count() == 0


def test_the_example_is_marked_on_its_page_and_on_each_question(page):
    press(page, "example")
    expect(page.locator("#ebm-summary")).to_be_hidden()
    expect(page.locator(".banner")).to_be_visible()
    expect(search(page, "")).to_contain_text("not medical evidence")


@pytest.mark.parametrize("width", [1280, 320])
def test_nothing_overflows_the_page_and_every_picture_loads(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    search(page, "safe?").locator(".sentence summary").first.click()
    page.evaluate("document.querySelectorAll('.table details').forEach(one => one.open = true)")
    for dataset in ("ebm", "lab", "example"):
        press(page, dataset)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
