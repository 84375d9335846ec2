import pytest

from track1.evaluation.error_analysis import Step, failing_step
from track1.formats.labels import Label, SnippetRef
from track1.formats.trace import SelectionTrace

GOLD = SnippetRef("hotel", 1, 1)
MARKUP = """"'></script><b id="typed">{{ 7 * 7 }} &amp;</b><script>document.title = "ran"</script>"""


def citing(*parts):
    return Label(True, (SnippetRef(*parts),))


@pytest.mark.parametrize(
    ("output", "trace", "step"),
    [
        (citing("hotel", 1, 1), None, None),
        (Label(False), None, Step.MISSED),
        (citing("taxi", "*", 1), None, Step.DOMAIN),
        (citing("hotel", 2, 1), None, Step.ENTITY),
        (citing("hotel", 1, 2), None, Step.RANKING),
        (citing("taxi", "*", 1), SelectionTrace(("taxi",), (), ()), Step.DOMAIN),
        (citing("taxi", "*", 1), SelectionTrace(("taxi", "hotel"), (("hotel", 2),), ()), Step.ENTITY),
        (citing("taxi", "*", 1), SelectionTrace(("taxi", "hotel"), (("hotel", 1),), ()), Step.PREFILTER),
        (citing("taxi", "*", 1), SelectionTrace(("taxi", "hotel"), (("hotel", 1),), (GOLD,)), Step.RANKING),
    ],
)
def test_the_step_that_loses_a_turn(output, trace, step):
    assert failing_step(Label(True, (GOLD,)), output, trace) == step


def test_a_trace_of_another_length_is_refused(workspace, track1, tmp_path):
    trace = workspace.write("trace.json", [None])
    outcome = track1("report", *workspace.flags, "--html", tmp_path / "page.html", "--trace", trace)
    assert "trace.json: has 1 entries" in outcome.error
    assert not (tmp_path / "page.html").exists()


def test_the_page_filters_wrong_turns_and_keeps_text_as_text(workspace, track1, browser, tmp_path):
    def spoil(out):
        out[0] = dict(out[6])
        out[1].update(knowledge=out[3]["knowledge"], response=MARKUP)
        out[3] = {"target": False}

    workspace.edit("out.json", spoil)
    workspace.edit("demo/logs.json", lambda logs: logs[1][-1].update(text=MARKUP))
    workspace.edit("demo/labels.json", lambda labels: labels[1].update(source=MARKUP))
    workspace.edit("knowledge.json", lambda base: base["hotel"]["0"]["docs"]["0"].update(body=MARKUP))
    html = tmp_path / "page.html"
    assert track1("report", *workspace.flags, "--html", html).error is None

    page, events = browser.new_page(), []
    page.on("pageerror", lambda error: events.append(error))
    page.on("request", lambda request: events.append(request.url))
    page.goto(html.as_uri())
    assert page.title() == "out.json on demo"
    assert page.locator("#typed").count() == 0
    assert page.locator("article").nth(1).inner_text().count(MARKUP) == 4

    shown = page.locator("article:visible .step")
    assert shown.all_inner_texts() == [Step.FALSE_ALARM, Step.RANKING, Step.MISSED]
    for name, value, steps in [
        ("step", Step.MISSED, [Step.MISSED]),
        ("domain", "restaurant", [Step.FALSE_ALARM]),
        ("source", MARKUP, [Step.RANKING]),
    ]:
        page.select_option(f"select[name={name}]", value=value)
        assert shown.all_inner_texts() == steps
        page.select_option(f"select[name={name}]", value="")
    page.fill("input[name=text]", "7 * 7")
    assert shown.all_inner_texts() == [Step.RANKING]
    assert page.inner_text("#shown") == "1"
    assert events == [html.as_uri()]


def test_the_page_keeps_its_filters_and_its_place_on_a_phone(workspace, track1, browser, tmp_path):
    workspace.edit("out.json", lambda out: [each.clear() or each.update(target=False) for each in out])
    html = tmp_path / "page.html"
    assert track1("report", *workspace.flags, "--html", html).error is None
    page = browser.new_page(viewport={"width": 320, "height": 560})
    page.goto(html.as_uri())
    assert page.evaluate("[document.documentElement, plot].every(each => each.scrollWidth <= each.clientWidth)")

    page.locator("article").last.scroll_into_view_if_needed()
    page.select_option("select[name=domain]", value="hotel")
    filters, first = page.locator("#filters").bounding_box(), page.locator("article:visible").first.bounding_box()
    assert 0 <= first["y"] - filters["y"] - filters["height"] < 30 and first["y"] < 300

    page.fill("input[name=turn]", "1")
    page.reload()
    (shared := browser.new_page()).goto(page.url)
    for each in (page, shared):
        assert each.locator("article:visible h3").all_inner_texts()[0].startswith("[1] ")
        assert (each.inner_text("#shown"), each.input_value("select[name=domain]")) == ("1", "hotel")
