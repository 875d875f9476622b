"""Classroom 50 runs this in the student's checkout, and reads result.json afterwards."""
import subprocess
from pathlib import Path

package = Path(__file__).resolve().parent
if not (package / "node_modules").exists():
    install = ["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts"]
    subprocess.run(install, cwd=package, check=True)
subprocess.run(["node", package / "grader.cjs", "classroom50", ".", "result.json"], check=True)
