"""Installs a wheel outside the checkout, and judges real programs with it, as a learner would.

Usage: python test_wheel.py WHEEL [TEST...]. It needs GCC or Clang, and a JDK. Every path that it
makes has Hangul in it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import venv
from pathlib import Path
from typing import Any, Dict, List, Optional

FIXTURES = Path(__file__).absolute().parents[2] / "fixtures"
PROGRAMS = FIXTURES / "programs" / "knights"
HOME = Path(tempfile.mkdtemp(prefix="홍길동 "))
SCRIPTS = HOME / "venv" / ("Scripts" if os.name == "nt" else "bin")
DESK = HOME / "내 풀이"
BRIEFLY = ["--runs=3", "--shrink-runs=0", "--no-diagnosis"]
# Windows runs are timed by the wall clock, so a busy machine could time out a correct program.
AMPLE_TIME = "-t60"


def setUpModule() -> None:
    unittest.addModuleCleanup(shutil.rmtree, HOME)
    venv.create(HOME / "venv", with_pip=True)
    pip = [str(SCRIPTS / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", WHEEL], check=True)
    for folder in DESK, HOME / "임시":
        folder.mkdir()
    os.environ.update(dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(HOME / "임시")))


def run(command: str, *args: str, env: Optional[Dict[str, str]] = None) -> str:
    """What an installed `command` prints, unless it runs into trouble."""
    words = [str(SCRIPTS / command), *args]
    done = subprocess.run(words, cwd=DESK, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done
    return done.stdout


def save(name: str, source: str) -> str:
    (DESK / name).write_text(source, "utf-8")
    return name


def program(path: str) -> str:
    return (PROGRAMS / path).read_text("utf-8")


def judge(name: str, source: str, flags: List[str] = BRIEFLY, limit: str = AMPLE_TIME) -> Any:
    return json.loads(run("knights", "judge", "--json", save(name, source), limit, *flags))


def report(name: str, source: str, *flags: str) -> str:
    """The Korean report, as one line."""
    said = run("knights", "--lang=ko", "judge", save(name, source), AMPLE_TIME, *flags)
    return " ".join(said.split())


class Commands(unittest.TestCase):
    def test_each_solves_its_inputs(self) -> None:
        for puzzle in "knights", "maze-runner", "moon-keys":
            case = min((FIXTURES / puzzle).glob("*.in"))
            answer = case.with_suffix(".out").read_text()
            self.assertEqual(run(puzzle, str(case)), answer)
            self.assertEqual(run("python", "-m", "grid_puzzles", puzzle, str(case)), answer)


class AnyProblem(unittest.TestCase):
    def test_a_counterexample_is_shrunk_and_shown_in_korean(self) -> None:
        shutil.copytree(FIXTURES / "problems" / "rising", DESK / "문제")
        files = {"reference": "blog.cpp", "generator": "gen.py", "validator": "validator.py"}
        options = [f"--{option}=문제/{name}" for option, name in files.items()]
        homes = dict.fromkeys(["XDG_CACHE_HOME", "LOCALAPPDATA"], str(HOME / "캐시"))
        # The second judging takes the reference from the cache.
        for _ in range(2):
            args = ["--lang=ko", "문제/my.py", "--runs=20", "--shrink-runs=60", AMPLE_TIME]
            said = run("counterexample", *args, *options, env={**os.environ, **homes})
            self.assertIn("틀렸습니다: 문제/my.py", said)
            self.assertRegex(said, r"입력\n +4\n")
        self.assertEqual(len(list((HOME / "캐시").rglob("*.tar"))), 1)


class Python(unittest.TestCase):
    def test_a_wrong_program_is_explained_in_korean(self) -> None:
        said = report("기사 대결.py", program("tuning/diamond-moves-twice.py"))
        self.assertIn("틀렸습니다: 기사 대결.py", said)
        self.assertIn("`knights[2].r, knights[2].c` 값이 틀렸습니다", said)
        self.assertIn("이렇게 고치세요: if other not in plan: plan.append(other)", said)

    def test_a_right_program_is_accepted_warm(self) -> None:
        log = "import os; print(os.getpid(), file=open(os.environ['TMP'] + '/../ids', 'a'))\n"
        result = judge("풀이.py", log + program("correct/solution.py"), ["--runs=60", "-j1"])
        self.assertEqual(result["verdict"], "accepted")
        self.assertLess(len(set((HOME / "ids").read_text().split())), 15)

    def test_the_stack_is_deep(self) -> None:
        # Up to Python 3.11, each recursive call here uses some of the interpreter's native stack.
        dive = """import functools, sys
sys.setrecursionlimit(99999)
dive = functools.lru_cache(None)(lambda n: n and dive(n - 1))
dive(20000 if sys.version_info < (3, 12) else 100)
"""
        result = judge("재귀.py", dive + program("correct/solution.py"))
        self.assertEqual(result["verdict"], "accepted", result)

    def test_an_endless_loop_times_out(self) -> None:
        result = judge("무한.py", "while True: pass", limit="-t0.5")
        self.assertEqual(result["verdict"], "time-limit")

    def test_a_crash_names_its_line(self) -> None:
        said = report("오류.py", "x = {}\nx['열쇠']\n", *BRIEFLY)
        self.assertIn("""File "오류.py", line 2""", said)
        self.assertRegex(said, "2번 줄.*KeyError: '열쇠'")

    def test_an_interpreter_that_fails_is_passed_over(self) -> None:
        # A copy of the solver imitates the Microsoft Store's stub: both reject Python's arguments.
        solver, stubs = Path(shutil.which("knights", path=SCRIPTS) or ""), HOME / "stubs"
        stubs.mkdir()
        for name in "py", "python3":
            shutil.copy(solver, stubs / (name + solver.suffix))
        path = os.pathsep.join([str(stubs), str(SCRIPTS), os.environ["PATH"]])
        source = save("풀이.py", program("correct/solution.py"))
        args = ["judge", "--json", source, AMPLE_TIME, *BRIEFLY]
        said = run("knights", *args, env={**os.environ, "PATH": path})
        self.assertEqual(json.loads(said)["verdict"], "accepted")


class Java(unittest.TestCase):
    def test_a_right_program_is_accepted(self) -> None:
        self.assertEqual(
            judge("풀이.java", program("correct/Solution.java"))["verdict"], "accepted"
        )

    def test_a_wrong_program_has_a_first_difference(self) -> None:
        result = judge("대결.java", program("tuning/diamond-damaged-twice.java"), [])
        self.assertEqual(result["verdict"], "wrong-answer")
        self.assertIsNotNone(result["diagnosis"]["difference"]["line"], result)

    def test_a_compile_error_keeps_its_hangul(self) -> None:
        said = judge("오류.java", "class A { int x = 없는변수; }")["compiler_output"]
        self.assertIn("오류.java:1", said)
        self.assertIn("int x = 없는변수;", said)


class Cpp(unittest.TestCase):
    def test_a_right_program_is_accepted_with_a_deep_stack(self) -> None:
        dive = """#include <bits/stdc++.h>
            int dive(int n) { volatile char pad[1000] = {}; return n ? dive(n - 1) + pad[0] : 0; }
            volatile int depth = dive(20000);\n"""
        result = judge("풀이.cpp", dive + program("correct/solution.cpp"))
        self.assertEqual(result["verdict"], "accepted", result)

    def test_a_wrong_program_has_a_first_difference_and_a_fix(self) -> None:
        right, wrong = "k.damage += traps;", "k.damage = traps;"
        result = judge("대결.cpp", program("correct/solution.cpp").replace(right, wrong), [])
        self.assertEqual(result["fix"]["after"].strip(), right, result)
        self.assertEqual(result["diagnosis"]["difference"]["line"], result["line"], result)

    def test_a_crash_is_named_in_words(self) -> None:
        save("널.c", "int *volatile nowhere; int main(void) {\nreturn *nowhere; }")
        said = run("knights", "--lang=en", "judge", "널.c", AMPLE_TIME, *BRIEFLY)
        self.assertIn("crashed with a segmentation fault", said)
        self.assertIn("Line 2: return *nowhere;", said)

    def test_visual_studios_habits_are_worked_around(self) -> None:
        source = '#include "pch.h"\n#include <conio.h>\n' + program("correct/solution.c")
        result = judge("비주얼.c", source.replace("scanf(", "scanf_s("))
        self.assertEqual(result["verdict_without_habits"], "accepted", result)


if __name__ == "__main__":
    WHEEL = os.path.abspath(sys.argv.pop(1))
    unittest.main()
