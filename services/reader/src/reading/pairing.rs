//! The `paired` strategy's encoders, run off the threads that keep a worker's leases.

use std::sync::Arc;

use lectern_encoder::Pretrained;
use lectern_extraction::Interrupted;
use lectern_extraction::paired::{Encoders, Mention};

use crate::learning::encoders::{READING, computed};

/// The encoders, as a reading calls them.
pub struct InProcess(pub Arc<Pretrained>);

impl InProcess {
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Pretrained) -> lectern_encoder::Result<T> + Send + 'static,
    ) -> Result<T, Interrupted> {
        let models = self.0.clone();
        let _turn = READING.acquire().await?;
        Ok(computed(move || work(&models)).await?)
    }
}

#[async_trait::async_trait]
impl Encoders for InProcess {
    async fn names(&self, sentence: &str) -> Result<Vec<Mention>, Interrupted> {
        let sentence = sentence.to_owned();
        self.run(move |models| models.names.names(&sentence)).await
    }

    async fn meanings(&self, phrases: Vec<String>) -> Result<Vec<Vec<f32>>, Interrupted> {
        self.run(move |models| models.meanings.meanings(&phrases)).await
    }

    async fn entailment(&self, premise: &str, claims: Vec<String>) -> Result<Vec<f64>, Interrupted> {
        let premise = premise.to_owned();
        self.run(move |models| models.entailment.entailment(&premise, &claims)).await
    }
}
