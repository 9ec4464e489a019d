"""On a machine with several addresses, the host picks the one that links carry."""

from playwright.sync_api import expect

from tests.browser.kit import check_access, check_fit, link_in
from tests.server.kit import Server, Table
from tests.server.machines import HOME, OTHERS, on_a_laptop

INVITATION = "Send this link to the others"


def picker(page):
    return page.get_by_role("combobox", name="Address")


def test_every_link_and_its_qr_code_follow_the_hosts_pick_which_is_remembered(visit, tmp_path):
    with Server(tmp_path, "--host", "0.0.0.0", command=on_a_laptop()) as server:
        table = Table(server, start=False)
        table.sit("Ada")
        path, seat = f":{server.port}/tables/{table.id}", f"#seat={table.tokens[0]}"
        page = visit(f"http://127.0.0.1{path}{seat}")
        assert link_in(page, INVITATION) == f"http://{HOME}{path}"
        expect(picker(page).locator("option")).to_have_text([HOME, *OTHERS])
        check_fit(page)
        check_access(page)
        page.get_by_text("Move to another device").click()
        private = link_in(page, "Your private link")
        assert private.startswith(f"http://{HOME}{path}#player=")
        before = page.locator(".qr path").first.get_attribute("d")

        picker(page).first.select_option(OTHERS[0])
        assert link_in(page, INVITATION) == f"http://{OTHERS[0]}{path}"
        assert link_in(page, "Your private link") == private.replace(HOME, OTHERS[0])
        expect(page.locator(".qr")).to_have_count(2)
        assert page.locator(".qr path").first.get_attribute("d") != before

        page.reload()
        assert link_in(page, INVITATION) == f"http://{OTHERS[0]}{path}"
        expect(picker(page)).to_have_value(OTHERS[0])
        page.evaluate("localStorage.setItem('address', '10.9.9.9')")  # on another network
        page.reload()
        assert link_in(page, INVITATION) == f"http://{HOME}{path}"
        page.close()


def test_with_one_address_there_is_nothing_to_pick(visit, server):
    page = visit(f"{server.url}/tables/{Table(server, start=False).id}")
    assert link_in(page, INVITATION) == page.url
    expect(picker(page)).to_have_count(0)
