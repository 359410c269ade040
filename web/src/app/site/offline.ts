// The page's side of site/serviceWorker.js.
import { LANGUAGE } from "../../platform/messages/language";
import { Signal } from "../../platform/signal";

/** If a new version is ready: what changes to it. */
export const readyUpdate = new Signal<{ take: () => void } | undefined>(undefined);

export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`service-worker.js?language=${LANGUAGE}`);
  function take(): void {
    // Another tab may have taken it already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }
  function offer(): void {
    // A worker at another address only brings another language.
    const address = registration.waiting?.scriptURL;
    if (address && address === serviceWorker.controller?.scriptURL) readyUpdate.set({ take });
  }
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app may stay open for weeks. Offline, there is nothing to find.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
