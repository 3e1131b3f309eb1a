//! A client of the web page that runs no script and follows no redirect.

use reqwest::header::HeaderMap;

pub struct Pages {
    client: reqwest::Client,
    address: String,
    token: String,
}

pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub fn client() -> reqwest::Client {
    #[allow(deprecated, reason = "ring is the one provider that the workspace builds")]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap()
}

impl Pages {
    /// An empty token sends none.
    pub fn new(address: &str, token: &str) -> Self {
        Self { client: client(), address: address.into(), token: token.into() }
    }

    /// `None` while nothing listens.
    pub async fn status(&self, path: &str) -> Option<u16> {
        Some(self.client.get(format!("{}{path}", self.address)).send().await.ok()?.status().as_u16())
    }

    pub async fn comes_to(&self, path: &str, status: u16) {
        let what = format!("{}{path} gave {status}", self.address);
        crate::eventually(&what, async || self.status(path).await == Some(status)).await;
    }

    pub async fn request(&self, path: &str, headers: &[(&str, &str)], form: Option<&[(&str, &str)]>) -> Page {
        let address = format!("{}{path}", self.address);
        let request = match form {
            Some(fields) => self.client.post(address).body(serde_urlencoded::to_string(fields).unwrap()),
            None => self.client.get(address),
        };
        self.send(request, headers).await
    }

    /// As a form with one file.
    pub async fn upload(&self, path: &str, name: &str, content: &str) -> Page {
        let part = format!("--cut\r\ncontent-disposition: form-data; name=\"file\"; filename=\"{name}\"");
        let request = self.client.post(format!("{}{path}", self.address));
        let request = request.body(format!("{part}\r\n\r\n{content}\r\n--cut--\r\n"));
        self.send(request, &[("content-type", "multipart/form-data; boundary=cut")]).await
    }

    async fn send(&self, request: reqwest::RequestBuilder, headers: &[(&str, &str)]) -> Page {
        let request = if self.token.is_empty() { request } else { request.bearer_auth(&self.token) };
        let answer = headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, *value))
            .send()
            .await
            .unwrap();
        Page {
            status: answer.status().as_u16(),
            headers: answer.headers().clone(),
            text: answer.text().await.unwrap(),
        }
    }

    pub async fn get(&self, path: &str) -> Page {
        self.request(path, &[], None).await
    }

    pub async fn post(&self, path: &str, form: &[(&str, &str)]) -> Page {
        self.request(path, &[], Some(form)).await
    }
}
