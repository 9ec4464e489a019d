// A link to pass on: as text, as a QR code, and through the device's own sharing.

import { el, svg } from "../sdk/dom.js";
import { insist } from "../net/api.js";
import { button, field, select } from "./forms.js";

/** @import { Link } from "../protocol.js" */

const MARGIN = 4; // the quiet zone that a scanner needs
const THIS_COMPUTER_ONLY = "Only this computer can open it. To let phones in, run midway serve ";
const SEVERAL = "This computer has several. If a phone cannot open the link, try another.";
const PICKED = "address"; // in storage, and the event that tells every link on the page

/**
 * @param {string} id
 * @param {string} label
 */
export function invitation(id, label) {
  return shareLink(insist(`/tables/${id}/link`), label);
}

/**
 * @param {Promise<Link>} coming
 * @param {string} label
 * @param {string} [about]
 */
export function shareLink(coming, label, about) {
  const address = el("input", { readonly: true });
  const copy = button("Copy", async () => {
    address.select();
    // A page on a home network is not a secure context, and has no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(address.value);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  });
  const send = button("Share", () => navigator.share({ url: address.value }).catch(() => {}));
  const buttons = el("div", "row", copy, "share" in navigator && send);
  const element = el("div", "share", el("div", "", field(label, address, about), buttons));
  address.addEventListener("focus", () => address.select());
  coming.then((link) => {
    const links = [link, ...link.others];
    const alone = ["localhost", "127.0.0.1", "[::1]"].includes(hostOf(link));
    const flag = el("span", "unbroken", "--host 0.0.0.0");
    if (alone) buttons.after(el("small", "quiet", THIS_COMPUTER_ONLY, flag));
    const picker = addressPicker(links.map(hostOf));
    if (link.others.length) buttons.after(field("Address", picker, SEVERAL));
    const show = () => {
      const picked = links.find((each) => hostOf(each) === localStorage.getItem(PICKED)) ?? link;
      picker.value = hostOf(picked);
      address.value = picked.url;
      copy.textContent = "Copy";
      element.querySelector(".qr")?.remove();
      element.append(qrCode(picked.qr));
    };
    element.addEventListener(PICKED, show);
    show();
  });
  return element;
}

/** @param {Link} link */
function hostOf(link) {
  return new URL(link.url).hostname;
}

/** @param {string[]} hosts */
function addressPicker(hosts) {
  const picker = select(
    PICKED,
    hosts.map((host) => [host, host]),
    "",
  );
  picker.addEventListener("change", () => {
    localStorage.setItem(PICKED, picker.value);
    for (const each of document.querySelectorAll(".share")) each.dispatchEvent(new Event(PICKED));
  });
  return picker;
}

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": "QR code" },
    svg("path", { d: runs.join("") }),
  );
}
