/** `path` if it is plainly a screen of this app, else the chat: a sign-in link must not lead to another site. */
export function localPath(path: string | undefined): string {
  return path && /^(\/[\w%:.-]+)+(\?[\w%=&.-]*)?$/.test(path) ? path : "/";
}
