import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { HAS_SERVER } from "./edition";

/**
 * A page is named as the server has it, as in `/analysis#fen=…`. A static host and a file know only
 * one address, so there the page follows a #, and its own # is written !: `#/analysis!fen=…`.
 */
export function hrefOf(page: string): string {
  return HAS_SERVER ? page : `#${page.replace("#", "!")}`;
}

/**
 * The whole address of a page, for sharing: at the public address that ./site was told, or else here.
 * A file's own would name the user's folders.
 */
export function addressOf(page: string): string {
  const told = document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content;
  const home = told ?? location.href;
  return home.startsWith("http") ? new URL(hrefOf(page), home).href : `toothless:${hrefOf(page)}`;
}

/** The page at a whole address of any copy of the app, with or without a server. */
export function pageIn(address: string): URL {
  const { hash, pathname, search } = new URL(address);
  const page = hash.startsWith("#/")
    ? hash.slice(1).replace(/[!#]/, "#")
    : pathname + search + hash;
  return new URL(`http://toothless${page}`);
}

function currentPage(): URL | Location {
  if (HAS_SERVER) return location;
  return pageIn(location.hash.startsWith("#/") ? location.href : addressOf("/"));
}

/** Use it in place of `location.pathname`. */
export function currentPath(): string {
  return currentPage().pathname;
}

export function navigate(page: string): void {
  history.pushState(null, "", hrefOf(page));
  window.dispatchEvent(new PopStateEvent("popstate"));
  window.scrollTo(0, 0);
}

/** Corrects the address in place, so that Back does not return to the old one. */
export function redirect(page: string): void {
  history.replaceState(history.state, "", hrefOf(page));
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** What follows the page's #, which no server or proxy sees. */
export function fragment(): URLSearchParams {
  return new URLSearchParams(currentPage().hash.slice(1));
}

/** Leaves only the path in the address, and tells no page. */
export function dropFragment(state: object | null = null): void {
  history.replaceState(state, "", hrefOf(currentPath()));
}

function useLocation(part: "pathname" | "search" | "hash"): string {
  const [, setSeen] = useState(currentPage()[part]);
  useLayoutEffect(() => {
    const update = (): void => setSeen(currentPage()[part]);
    window.addEventListener("popstate", update);
    // A child's effect may have redirected before this one began to listen.
    update();
    return () => window.removeEventListener("popstate", update);
  }, [part]);
  return currentPage()[part];
}

export function usePath(): string {
  return useLocation("pathname");
}

export function useQuery(): URLSearchParams {
  return new URLSearchParams(useLocation("search"));
}

export function useFragment(): URLSearchParams {
  return new URLSearchParams(useLocation("hash").slice(1));
}

const tab = { title: "", count: 0 };

function showTitle(change: Partial<typeof tab>): void {
  const { title, count } = Object.assign(tab, change);
  document.title = `${count ? `(${count}) ` : ""}${title ? `${title} · ` : ""}Toothless`;
}

export function useTitle(title: string): void {
  useEffect(() => showTitle({ title }), [title]);
}

/** The number of games that wait for the player. */
export function setTitleCount(count: number): void {
  showTitle({ count });
}

export function Link(props: {
  to: string;
  class?: string;
  /** It leads to the page, or the section, that is open. */
  isCurrent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.button !== 0) return;
    event.preventDefault();
    navigate(props.to);
  }
  return (
    <a
      href={hrefOf(props.to)}
      class={props.class}
      aria-current={props.isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
