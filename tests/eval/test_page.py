import html
import json
import re
import subprocess

from nlu.eval import page
from nlu.eval.report import Report
from tests.eval.making import OFF, ON, case, frame, result, trial

MARKUP = '"><script>document.title="ran"</script><img src=x>$title'

# The report's own policy would stop a script added to it, so the driver works from a page around it.
DRIVER = """<!doctype html><meta charset="utf-8"><pre></pre><iframe srcdoc="%s"></iframe><script>
onload = () => {
  const report = frames[0].document, find = (id) => report.getElementById(id);
  const shown = () => [...report.querySelectorAll("#misses tbody tr:not([hidden]) span")].map((s) => s.textContent);
  const set = (id, value, event) => {
    Object.assign(find(id), {value}).dispatchEvent(new Event(event));
    return shown();
  };
  const seen = {first: shown().length};
  find("more").click();
  seen.more = shown().length;
  seen.searched = set("search", "<SCRIPT>", "input");
  set("search", "", "input");
  seen.wrong = set("grade", "wrong", "change");
  seen.elements = report.querySelectorAll("script, img").length;
  seen.title = report.title;
  document.querySelector("pre").textContent = JSON.stringify(seen);
};
</script>"""


def render():
    marked = case(frame(MARKUP, **{MARKUP: MARKUP}), text=MARKUP, tags=(MARKUP,), where=MARKUP, area=MARKUP)
    trials = [trial(case(ON, text="开灯"), result(OFF)), trial(marked, result(frame(MARKUP), decision="ask"))]
    trials += [trial(case(OFF, text=f"关{number}号灯"), result(decision="decline")) for number in range(60)]
    earlier = dict.fromkeys(Report.of(trials).to_dict()["grades"], "direct")
    return page.render(Report.of(trials, [marked], earlier), MARKUP, lambda trial: trial.case.text)


def test_in_a_browser_misses_are_filtered_and_markup_stays_text(program, tmp_path):
    (tmp_path / "driver.html").write_text(DRIVER % html.escape(render()), "utf-8")
    browser = program("chromium", "chromium-browser", "google-chrome")
    options = ["--headless", "--no-sandbox", "--disable-background-networking", f"--user-data-dir={tmp_path}/profile"]
    command = [browser, *options, "--dump-dom", (tmp_path / "driver.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    assert json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom)[1])) == {
        "first": 50,
        "more": 62,
        "searched": [MARKUP],
        "wrong": ["开灯"],
        "elements": 1,
        "title": f"Evaluation of {MARKUP}",
    }


def test_the_page_needs_no_other_file():
    assert not re.search(r"<link|<img|<script src|href=|url\(|@import|https?:", render())


def test_a_matrix_of_very_many_intents_keeps_the_confused_ones():
    right = [trial(case(frame(f"a{n}")), result(frame(f"a{n}"))) for n in range(200)]
    text = page.render(Report.of([*right, trial(case(ON), result(OFF))]), "", lambda trial: "")
    assert "The 64 most confused of 202 intents" in text
    assert 'title="HassTurnOn as HassTurnOff">1<' in text
