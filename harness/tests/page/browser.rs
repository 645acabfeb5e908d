//! Headless Chromium, driven through ChromeDriver on the loopback interface.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use ureq::Agent;

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";

pub struct Browser {
    driver: Child,
    agent: Agent,
    session: String,
}

impl Browser {
    /// Why no browser can be started, if so.
    pub fn absent() -> Option<&'static str> {
        let is_found = which::which("chromedriver").is_ok();
        (!is_found).then_some("needs chromium and chromium-driver")
    }

    pub fn start() -> Self {
        let mut driver = Command::new("chromedriver");
        let mut driver = driver.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let announced = |line: String| Some(line.split_once("successfully on port ")?.1.to_owned());
        let port = lines.find_map(announced).expect("chromedriver names its port");
        let session = format!("http://127.0.0.1:{}/session", port.trim_end_matches('.'));
        let settings = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = settings.timeout_global(Some(Duration::from_secs(180))).build().into();
        let mut browser = Self { driver, agent, session };

        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--window-size=1280,900",
        ];
        if rustix::process::geteuid().is_root() {
            args.push("--no-sandbox");
        }
        let wanted = json!({
            "goog:chromeOptions": { "args": args },
            "goog:loggingPrefs": { "browser": "ALL", "performance": "ALL" },
        });
        let made = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", made["sessionId"].as_str().unwrap());
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response = self.agent.post(self.session.clone() + path).send_json(body).unwrap();
        let mut answer: Value = response.body_mut().read_json().unwrap();
        assert!(response.status().is_success(), "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    pub fn open(&self, file: &Path, fragment: &str) {
        self.post("/url", json!({ "url": "about:blank" }));
        self.requests();
        self.post("/url", json!({ "url": format!("file://{}{fragment}", file.display()) }));
    }

    /// The value of a JavaScript expression, once the events that are due have been handled.
    pub fn eval(&self, expression: &str) -> Value {
        // One event can queue the next: a click changes the hash, which toggles a row.
        let settle = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));";
        let script = format!("{} return {expression}", settle.repeat(4));
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// The text of each element that is selected and displayed, with single spaces.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let found = self.eval(&format!(
            "[...document.querySelectorAll({})].filter(found => found.checkVisibility())\
             .map(found => found.innerText.replace(/\\s+/g, ' ').trim())",
            json!(selector)
        ));
        serde_json::from_value(found).unwrap()
    }

    pub fn click(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    pub fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| {
            ["keyDown", "keyUp"].map(|stroke| json!({ "type": stroke, "value": key }))
        });
        let keyboard =
            json!({ "type": "key", "id": "keys", "actions": strokes.collect::<Value>() });
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    pub fn emulate(&self, width: u32, scheme: &str) {
        let send =
            |cmd, params| self.post("/goog/cdp/execute", json!({ "cmd": cmd, "params": params }));
        let screen =
            json!({ "width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false });
        send("Emulation.setDeviceMetricsOverride", screen);
        let features = json!([{ "name": "prefers-color-scheme", "value": scheme }]);
        send("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    /// Script errors and refused loads, since the last call.
    pub fn complaints(&self) -> Vec<String> {
        self.log("browser")
    }

    /// The addresses that were asked for since the page was opened.
    pub fn requests(&self) -> Vec<String> {
        let address = |event: String| {
            let event: Value = serde_json::from_str(&event).unwrap();
            Some(event["message"]["params"]["request"]["url"].as_str()?.to_owned())
        };
        self.log("performance").into_iter().filter_map(address).collect()
    }

    fn log(&self, kind: &str) -> Vec<String> {
        let entries = self.post("/se/log", json!({ "type": kind }));
        let messages = entries.as_array().unwrap().iter().map(|entry| entry["message"].as_str());
        messages.flatten().map(str::to_owned).collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
