import pytest

from server.fake_pipeline import CONVERSATIONS, WHICH


@pytest.fixture
def page(browser, start_server, pipeline):
    with browser.new_page() as tab:
        tab.goto(start_server(pipeline.respond_batch))
        yield tab


def say(page, text):
    position = page.locator(".reply").count()
    page.fill("#text", text)
    page.keyboard.press("Enter")
    reply = page.locator(".reply").nth(position)
    reply.wait_for()
    return reply


def test_conversations(page):
    for name, turns in CONVERSATIONS.items():
        assert [(text, say(page, text).locator(".message").inner_text()) for text, _ in turns] == turns, name
        page.get_by_role("button", name="New chat").dispatch_event("click")


def test_an_answer_shows_its_snippet_as_text(page):
    snippet = say(page, "Can I park at Acorn?").locator(".snippet").inner_text()
    assert snippet == "Is there parking?\nFAQ entry · Acorn House · confidence 0.90"
    reply = say(page, "echo <b>bold</b> &amp;")
    assert reply.locator(".message").inner_text() == "<b>bold</b> &amp;"
    assert page.locator("#log b").count() == 0
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert set(loaded) == {f"{page.url}v1/respond"}


def test_an_error_is_shown_and_left_out_of_the_history(page, pipeline):
    assert "this turn is refused" in say(page, "refuse").inner_text()
    assert page.input_value("#text") == "refuse"
    assert say(page, "Can I park?").inner_text() == WHICH
    assert pipeline.seen[-1] == ["Can I park?"]
