"""``python -m monitoring`` rewrites the generated files."""

from monitoring.files import generated

if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
        print(path)
