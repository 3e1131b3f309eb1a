//! The example client, which knows only the protos.

use lectern_runtime::access::Role;
use lectern_testkit::Stack;

use super::in_checkout;
use crate::{LECTERN, PEOPLE};

#[tokio::test]
#[ignore = "needs Python with examples/python/requirements.txt, in LECTERN_TEST_PYTHON"]
async fn the_python_client_reads_reviews_and_follows_the_feed() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    let token = stack.lectern.token("script", &["default"], &[Role::Read, Role::Propose, Role::Review]);
    let mut python = stack.lectern.with("LECTERN_SERVER", &stack.address);
    python.program = std::env::var_os("LECTERN_TEST_PYTHON").expect("LECTERN_TEST_PYTHON").into();
    let client = in_checkout("examples/python/client.py");
    let arguments = [client.to_str().unwrap(), "Ada works for Acme."];
    python.run(&arguments).await.fails_with(&["UNAUTHENTICATED"]);
    assert_eq!(
        python.with("LECTERN_TOKEN", token).run(&arguments).await.ok(),
        "proposed [(worksFor Ada Acme) DefaultContext] from 'Ada works for Acme.'\n\
         stored [(worksFor Ada Acme) DefaultContext]\n"
    );
}
