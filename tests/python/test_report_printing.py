"""Tests of the report's pages printed to PDF."""

import subprocess

import numpy as np
import pandas as pd
import pytest
from edge_case_site import ITEM_NAME
from playwright.sync_api import expect
from warehouses import require_program


def print_to_pdf(page, directory):
    """Print `page`. Return its text lines with their positions, and an image of each PDF page."""
    pdf_path = directory / "page.pdf"
    page.pdf(path=pdf_path, format="A4", print_background=True)
    subprocess.run(
        [require_program("pdftotext"), "-tsv", pdf_path, directory / "words.tsv"], check=True
    )
    words = pd.read_csv(directory / "words.tsv", sep="\t", quoting=3, keep_default_na=False)
    lines = (
        words[words.level == 5]
        .groupby(["page_num", "par_num", "block_num", "line_num"], as_index=False)
        .agg(text=("text", " ".join), top=("top", "min"))
    )

    def rasterize_page(page_number):
        command = [
            require_program("pdftoppm"),
            "-r",
            "72",
            "-f",
            str(page_number),
            "-l",
            str(page_number),
            pdf_path,
        ]
        _, size, _, pixels = subprocess.check_output(command).split(b"\n", 3)
        width, height = map(int, size.split())
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3).astype(int)

    return lines, {page_number: rasterize_page(page_number) for page_number in set(lines.page_num)}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_pdf_uses_the_light_theme_and_has_each_charts_title_and_marks(tab, theme, tmp_path):
    page = tab.click_link("How much text")
    page.get_by_label("Theme").select_option(theme)
    expect(page.locator("figure svg")).to_have_count(5)
    titles = page.locator("figure:has(svg) figcaption span").all_inner_texts()

    lines, images = print_to_pdf(page, tmp_path)

    assert all(np.median(image) == 255 for image in images.values())
    for title in titles:
        [line] = lines[lines.text == title].itertuples()
        # The offsets, in points, span the plot area below the caption and the legend.
        plot = images[line.page_num][int(line.top) + 60 : int(line.top) + 210]
        assert (abs(plot[..., 0] - plot[..., 2]) > 40).sum() > 300, title
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert page.evaluate("localStorage['evidence-theme']") == theme
    page.get_by_label("Theme").select_option("system")


def test_pdf_has_every_row_and_printing_preserves_the_system_theme(
    tab, edge_case_warehouse, tmp_path
):
    page = tab.click_link("Items")
    page.emulate_media(color_scheme="dark")
    expect(tab.get_figure("Items found").get_by_role("link")).to_have_count(10)

    lines, images = print_to_pdf(page, tmp_path)

    assert set(edge_case_warehouse.query("from items").item_name) - set(lines.text) == {ITEM_NAME}
    assert all(np.median(image) == 255 for image in images.values())
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Theme")).to_have_value("system")
    page.emulate_media(color_scheme="light")
