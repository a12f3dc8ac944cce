import { fireEvent, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { draw } from "@/testing/draw";
import { Composer, type Message } from "./Composer";

const skills = ["brief", "reply", "research"].map((slug) => ({ slug, title: slug, summary: slug }));
const onSend = vi.fn<(message: Message) => Promise<void>>();
const onUpload = async ({ name }: File) => ({ id: `id of ${name}`, name, isPicture: false });
const box = () => screen.getByRole<HTMLTextAreaElement>("textbox");
const type = (value: string) => fireEvent.change(box(), { target: { value } });
const press = (key: string, more = {}) => fireEvent.keyDown(box(), { key, ...more });
const open = (draftKey = "main") =>
  draw(<Composer draftKey={draftKey} to="Duet" skills={skills} onSend={onSend} onUpload={onUpload} />);

beforeEach(() => {
  localStorage.clear();
  onSend.mockReset().mockResolvedValue();
  Element.prototype.scrollIntoView = () => {};
});

test("the Enter that ends an IME composition does not send", async () => {
  open();
  type("にほん");
  press("Enter", { isComposing: true });
  press("Enter", { keyCode: 229 });
  type("日本");
  press("Enter");
  await waitFor(() => expect(box().value).toBe(""));
  expect(onSend.mock.calls.map(([{ text }]) => text)).toEqual(["日本"]);
});

test("a failed send keeps the text, and trying again uses the same id", async () => {
  onSend.mockRejectedValueOnce(new Error("The server cannot be reached."));
  open();
  type("Hello");
  press("Enter");
  expect((await screen.findByRole("alert")).textContent).toContain("cannot be reached");
  expect(box().value).toBe("Hello");
  fireEvent.click(screen.getByRole("button", { name: "Try again" }));
  await waitFor(() => expect(box().value).toBe(""));
  expect(onSend.mock.calls[1]?.[0]).toEqual(onSend.mock.calls[0]?.[0]);
});

test("what is typed while a send is on its way is kept", async () => {
  open();
  type("One");
  press("Enter");
  type("OneTwo");
  await waitFor(() => expect(box().value).toBe("Two"));
});

test("a draft comes back, in its own thread only", () => {
  const first = open();
  type("Half a thought");
  first.unmount();
  const other = open("other");
  expect(box().value).toBe("");
  other.unmount();
  open();
  expect(box().value).toBe("Half a thought");
});

test("a slash offers the matching skills, and Enter picks one without sending", () => {
  open();
  type("/re");
  expect(screen.getAllByRole("option")).toHaveLength(2);
  press("ArrowDown");
  press("Enter");
  expect(box().value).toBe("/research ");
  expect(onSend).not.toHaveBeenCalled();
});

test("pasted and dropped files go with the message, five at most, and Alt+Enter queues it", async () => {
  open();
  const files = (...names: string[]) => ({ types: ["Files"], files: names.map((name) => new File([], name)) });
  fireEvent.paste(box(), { clipboardData: files("a") });
  fireEvent.drop(window, { dataTransfer: files("b", "c", "d", "e", "f") });
  expect(screen.getByRole("alert").textContent).toContain("at most 5 files. Left out: f");
  fireEvent.click(screen.getByRole("button", { name: "Remove b" }));
  expect(screen.queryByRole("alert")).toBeNull();
  expect(document.activeElement).toBe(box());
  await waitFor(() => expect(screen.getByRole<HTMLButtonElement>("button", { name: "Send" }).disabled).toBe(false));
  press("Enter", { altKey: true });
  await waitFor(() => expect(screen.queryByRole("list")).toBeNull());
  expect(onSend.mock.calls[0]?.[0]).toMatchObject({ queued: true, files: [..."acde"].map((name) => `id of ${name}`) });
});
