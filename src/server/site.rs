//! The web version's files, and no others.

use std::path::{Path, PathBuf};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
const EXTENSIONS: [&str; 9] = ["art", "css", "html", "js", "json", "png", "svg", "txt", "wasm"];
/// The page learns from this that its server has rooms, so that on a static host it asks nothing.
const MARKS: [&str; 2] = [r#"data-server="none""#, r#"data-server="here""#];

/// The folder that holds the site, or would.
#[derive(Clone, Debug)]
pub struct Site(pub PathBuf);

impl Site {
    pub const ADVICE: &str = "The web version is not here, so only the desktop game can join. \
        Build it with `scripts/web build`, or unpack a release's web package, and name its folder \
        with `--site`.";

    /// From the program's folder: where a package, a checkout and an installation each have it.
    const PLACES: [&str; 3] = ["web", "../web", "../lib/wonky-wheel/web"];

    pub fn usual() -> Site {
        let program = std::env::current_exe().unwrap_or_default();
        let mut near = Site::PLACES.into_iter().map(|place| Site(program.with_file_name(place)));
        near.find(Site::is_built).unwrap_or(Site("target/web".into()))
    }

    pub fn is_built(&self) -> bool {
        self.0.join(INDEX).is_file()
    }

    pub(super) async fn answer(&self, request: Request) -> Response {
        let mut response = match request.uri().path().strip_prefix('/').unwrap_or_default() {
            "" | INDEX => match tokio::fs::read_to_string(self.0.join(INDEX)).await {
                Ok(page) => Html(page.replace(MARKS[0], MARKS[1])).into_response(),
                Err(_) => (StatusCode::NOT_FOUND, Site::ADVICE).into_response(),
            },
            name => {
                let path = is_plain_name(name).then(|| self.0.join(name));
                let file = async { send_file(&path?, request).await };
                file.await.unwrap_or((StatusCode::NOT_FOUND, "Not found.").into_response())
            }
        };
        let headers = response.headers_mut();
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }
}

/// The site is one flat folder, so a name that could lead anywhere else is none of its own.
fn is_plain_name(name: &str) -> bool {
    name.split_once('.').is_some_and(|(stem, extension)| {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        !stem.is_empty() && stem.chars().all(is_plain) && EXTENSIONS.contains(&extension)
    })
}

async fn send_file(path: &Path, request: Request) -> Option<Response> {
    // A symbolic link could lead out of the folder.
    tokio::fs::symlink_metadata(path).await.ok().filter(|found| found.is_file())?;
    let mut file = ServeFile::new(path).precompressed_br().precompressed_gzip();
    let mut response = file.try_call(request).await.ok()?.map(Body::new);
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    Some(response)
}
