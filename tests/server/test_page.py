import pytest
from playwright.sync_api import expect

from server.fake_pipeline import WHICH


@pytest.fixture
def page(browser, start_server, pipeline):
    with browser.new_page(viewport={"width": 320, "height": 560}) as tab:
        tab.goto(start_server(pipeline))
        yield tab


def say(page, text):
    page.fill("#text", text)
    page.keyboard.press("Enter")
    page.locator(".waiting").wait_for(state="detached")
    return page.locator(".reply").last


def test_an_answer_shows_its_source_and_its_links_and_keeps_text_as_text(page):
    snippet = say(page, "Can I park at Acorn?").locator(".snippet").inner_text()
    assert snippet == "Is there parking?\nFAQ entry · Acorn House · confidence 0.90"
    text = f'<b>bold</b> &amp; javascript:a() (see https://example.org/a_(b)?c=1&d). "http://x.test/{"y" * 200}".'
    message = say(page, f"echo {text}").locator(".message")
    assert (message.inner_text(), page.locator("#log b").count()) == (text, 0)
    links = [link.get_attribute("href") for link in message.locator("a").all()]
    assert links == ["https://example.org/a_(b)?c=1&d", f"http://x.test/{'y' * 200}"]
    assert page.evaluate("[document.documentElement, log].every(each => each.scrollWidth <= each.clientWidth)")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert set(loaded) == {f"{page.url}v1/respond", f"{page.url}v1/samples"}


def test_samples_and_options_are_buttons_that_the_keyboard_reaches(page, pipeline):
    page.get_by_role("button", name="echo <i>two</i>").click()
    expect(page.locator(".message")).to_have_text("<i>two</i>")
    assert say(page, "Can I park?").locator(".message").inner_text() == "Which one?"
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".reply")).to_have_count(3)
    assert pipeline.seen[-1][-2:] == [WHICH, "Bridge Inn"]


def test_reload_and_back_keep_the_conversation_until_a_new_one_starts(page, pipeline):
    say(page, "echo one")
    page.reload()
    page.goto(f"{page.url}health")
    page.go_back()
    say(page, "echo two")
    assert (pipeline.seen[-1], page.locator(".reply").count()) == (["echo one", "one", "echo two"], 2)
    page.get_by_role("button", name="New chat").click()
    page.reload()
    say(page, "echo three")
    assert (pipeline.seen[-1], page.locator(".reply").count()) == (["echo three"], 1)


def test_an_error_is_shown_and_left_out_of_the_history(page, pipeline):
    assert "this turn is refused" in say(page, "refuse").inner_text()
    say(page, "Can I park?")
    assert (pipeline.seen[-1], page.locator(".turn").count()) == (["Can I park?"], 2)


def test_a_request_that_hangs_times_out_and_can_be_sent_again(page, pipeline):
    page.evaluate("AbortSignal.timeout = () => (window.clock = new AbortController()).signal; 0")
    page.route("**/v1/respond", lambda route: None, times=1)
    page.fill("#text", "echo slow")
    page.keyboard.press("Enter")
    expect(page.locator(".waiting")).to_have_text("Looking for an answer…")
    page.evaluate("clock.abort(new DOMException('', 'TimeoutError'))")
    expect(page.locator(".error .message")).to_have_text("The server took too long.")
    page.get_by_role("button", name="Send again").click()
    expect(page.locator(".turn")).to_have_text(["echo slow", "slowecho slowFAQ entry · confidence 0.90"])
