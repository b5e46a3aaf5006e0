"""Whatever a TV loads keeps to Chromium 87. These lists hold what is likely to be reached for, and need no browser."""

import re
from urllib.parse import urljoin

import pytest

NEWER_RULES = (
    r":(has|is|where|dir|state)\(|:(modal|popover-open|user-valid|user-invalid|autofill)\b",
    r":not\((?:[^()\[]|\[[^\]]*\])*?[ ,>+~]|:nth-[a-z-]+\([^)]* of |&",
    r"@(container|layer|scope|starting-style)\b|@media[^{]*[<>]",
)
NEWER_DECLARATIONS = (
    r"^(aspect-ratio|accent-color|scale|rotate|translate|container(-\w+)?|text-wrap(-\w+)?|mask(-\w+)?"
    r"|border-(start|end)-(start|end)-radius|animation-(composition|timeline)|transition-behavior|field-sizing"
    r"|view-transition-name|anchor-name|position-(anchor|area)|line-clamp):",
    r"\b(color-mix|color|light-dark|oklch|oklab|lch|lab|hwb|sin|cos|tan|atan2|pow|sqrt|round|mod|abs|linear)\(",
    r"\d([dsl]v(h|w|min|max)|cq(w|h|i|b|min|max)|r?lh)\b|\b(rgb|hsl)\(from |\bsubgrid\b|^overflow[\w-]*:.*\bclip\b",
    r"^(align|justify|place)-(items|content|self): *(start|end)\b",
)
NEWER_SCRIPT = (
    r"(?<!\.)\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|checkVisibility|showPopover|showPicker)\(",
    r"\b(structuredClone|Object\.(hasOwn|groupBy)|Map\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync)\b",
    r"\b(AbortSignal\.\w+|randomUUID|URL\.(canParse|parse)|startViewTransition|htmx\.\w+)\b|\.inert\b|\bstatic \{",
    r"(?m)^(?:\S.*)?(?<![\w`])await |(?<!selector\():(has|is|where)\(",
    r"\banimate\(\[?\{ *(scale|rotate|translate):",
)


def found(patterns, text):
    return [match[0] for pattern in patterns for match in re.finditer(pattern, text)]


def too_new_css(sheet):
    sheet = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    faults = [head.strip() for head in re.findall(r"([^{};]*)\{", sheet) if found(NEWER_RULES, head)]
    if re.search(r"(^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{", sheet):
        faults.append("a nested rule")
    for block in re.findall(r"\{([^{}]*)\}", sheet):
        understood = set()
        for declaration in map(str.strip, block.split(";")):
            name = declaration.partition(":")[0]
            if not found(NEWER_DECLARATIONS, declaration):
                understood.add(name)
            # A value with a variable in it is judged only once it has won, so nothing before it can stand in.
            elif name not in understood or name.startswith("--") or "var(" in declaration:
                faults.append(declaration)
    return faults


def too_new_script(script):
    return found(NEWER_SCRIPT, re.sub(r"(?m)/\*[\s\S]*?\*/|(^| )//.*", "", script))


def loaded_by(server, page):
    """The text of each stylesheet and script, and of all that those import."""
    files, wanted = {}, re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', page)
    while wanted:
        if (path := wanted.pop()) not in files:
            files[path] = server.http.get(path).raise_for_status().text
            wanted += [urljoin(path, name) for name in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', files[path])]
    return files


def test_the_tv_and_the_way_to_it_load_nothing_that_chromium_87_lacks(server, group):
    doors = ("/", *(f"/t/{group.code}/{door}" for door in ("join", "link", "waiting")))
    pages = [group.page("TV"), *map(server.http.get, doors)]
    files = loaded_by(server, "".join(page.raise_for_status().text for page in pages))
    assert {"tv.css", "pushes.js", "polling.js", "awake.js"} <= {path.rpartition("/")[2] for path in files}
    faults = {path: (too_new_css if path.endswith(".css") else too_new_script)(text) for path, text in files.items()}
    assert {path: each for path, each in faults.items() if each} == {}


@pytest.mark.parametrize(
    "sheet",
    [
        "a:has(b) { top: 0; }",
        "a:not(b, c) { top: 0; }",
        "a { top: 0; b { top: 0; } }",
        "@container (min-width: 1em) { a { top: 0; } }",
        "@media (width > 1em) { a { top: 0; } }",
        "a { scale: 2; }",
        "a { height: 100dvh; }",
        "a { color: red; color: color-mix(in srgb, var(--ink), blue); }",
    ],
)
def test_newer_css_is_noticed(sheet):
    assert too_new_css(sheet)


@pytest.mark.parametrize("script", ["seats.at(-1);", "const reply = await ask();", 'closest("a:has(b)");'])
def test_newer_script_is_noticed(script):
    assert too_new_script(script)
