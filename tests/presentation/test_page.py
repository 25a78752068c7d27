"""The page, in a real browser."""

import pytest
from playwright.sync_api import expect

from ebmsum.presentation.page import as_html

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
SELECTED = """() => [...document.querySelectorAll('mark')]
    .filter(mark => getComputedStyle(mark).backgroundColor == 'rgb(255, 229, 138)')
    .map(mark => mark.textContent)"""


@pytest.fixture
def opened(browser, tmp_path):
    context, requests = browser.new_context(offline=True), []
    context.on("request", lambda request: requests.append(request.url))

    def open_page(view, size=DESKTOP):
        (tmp_path / "answer.html").write_text(as_html(view), "utf-8")
        page = context.new_page()
        page.set_viewport_size(size)
        page.goto((tmp_path / "answer.html").as_uri())
        return page

    yield open_page
    context.close()
    assert len(requests) == 1


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_clicking_a_sentence_shows_it_highlighted_in_each_of_its_abstracts(opened, view, size):
    page = opened(view, size)
    assert page.evaluate(SELECTED) == []
    for number, sentence in enumerate(view.answer.sentences):
        page.locator(".sentence").nth(number).click()
        assert page.evaluate(SELECTED) == [source.quote for source in sentence.sources]
        expect(page.locator("mark", has_text=sentence.sources[0].quote)).to_be_in_viewport()
    page.get_by_role("link", name="[2]").click()
    expect(page.locator("mark", has_text="older adults")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_the_keyboard_goes_to_the_source_and_back_to_the_next_sentence(opened, view):
    page = opened(view)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert len(page.evaluate(SELECTED)) == 2
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Back to the answer")
    for key in ("Enter", "Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate(SELECTED) == [view.answer.sentences[1].text]


def test_in_print_every_quote_is_underlined_and_the_controls_are_gone(opened, view):
    page = opened(view)
    page.locator(".sentence").first.click()
    page.emulate_media(media="print")
    assert page.locator(".hint:visible, .back:visible").count() == 0
    assert page.get_by_text("Guideline 29").is_visible()
    for mark in page.locator("mark").all():
        expect(mark).to_have_css("text-decoration-line", "underline")


def test_markup_and_long_words_neither_act_nor_widen_the_page(opened, view_with):
    text = "<img src=missing.png><b>bold</b>" + "x" * 200
    page = opened(view_with(text), PHONE)
    assert page.locator("h1").inner_text() == page.title() == text
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
