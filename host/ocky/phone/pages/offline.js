// The page's side of the service worker: keeping the app, and taking a new version between visits.

const workers = navigator.serviceWorker; // only https and localhost have them
const TAKEOVER_MS = 8000; // a busy phone can take seconds; after this the old version opens

// Another tab may start a new version while this one is waiting for the games.
let outdated = false;
const replaced = new Promise((done) => {
  if (workers?.controller) workers.oncontrollerchange = () => done(outdated = true);
});

/** Starts a version that was fetched on an earlier visit. Call it before the game is shown. */
export async function takeUpdate() {
  const registration = await workers?.getRegistration().catch(() => null);
  if (registration?.waiting && workers.controller) {
    registration.waiting.postMessage("take over");
    await Promise.race([replaced, new Promise((done) => setTimeout(done, TAKEOVER_MS))]);
  }
  if (!outdated) return;
  location.reload();
  await new Promise(() => {});
}

/** `say` is told how things stand, whenever that changes. */
export async function keepForOffline(say) {
  try {
    const registration = await workers.register("service-worker.js");
    const report = () => {
      if (registration.installing) registration.installing.onstatechange = report;
      if (registration.active && registration.waiting) say("updated");
      else if (registration.active || registration.waiting) say("ready");
      else say(registration.installing ? "fetching" : "unavailable");
    };
    registration.onupdatefound = report;
    report();
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {}); // there may be no network
    });
  } catch {
    say("unavailable");
  }
}
