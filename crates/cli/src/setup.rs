//! `lectern setup`.

use anyhow::Result;
use lectern_encoder::Pretrained;
use lectern_local::setup::{self, ModelChoice, step};

use crate::settings::Settings;

/// Gets Postgres and a model if the machine lacks them, unless the settings name a server for them.
pub async fn run(settings: &Settings, asked: Option<&str>, model_only: bool) -> Result<()> {
    let home = settings.home()?;
    let _turn = setup::take_turn(&home)?;
    if !model_only && settings.database_url().is_none() {
        setup::provide_postgres(&home)?;
    }
    if asked.is_none() && !settings.reads_with_one_ollama() {
        step("Using the models that your settings name");
        return Ok(());
    }
    let choice = ModelChoice { asked, configured: settings.named_model(), url: settings.model_url() };
    setup::provide_model(&home, &std::env::current_exe()?, choice).await?;
    // The model can read without the encoders, so a hub that refuses them ends nothing.
    if let Err(error) = paired_encoders(settings).await {
        step(format!(
            "The model will read prose alone, slowly and less well, until a set-up gets this: {error:#}"
        ));
    }
    Ok(())
}

/// Gets the `paired` strategy's encoders, if that is to be used.
async fn paired_encoders(settings: &Settings) -> Result<()> {
    let home = settings.home()?;
    for (name, files) in settings.paired_encoders()?.iter().zip(Pretrained::FILES) {
        if settings.wants_paired_encoders() && !setup::has_encoder(&home, name) {
            step(format!("Getting the encoder {name}"));
            setup::provide_encoder(&home, name, files).await?;
        }
    }
    Ok(())
}

/// Gets the learned reader's encoder and makes sure that it can be run, and then gets the `paired` strategy's.
pub async fn encoder(settings: &Settings) -> Result<()> {
    let name = settings.encoder()?;
    step(format!("Getting the encoder {name}"));
    let folder = setup::provide_encoder(&settings.home()?, &name, &lectern_encoder::FILES).await?;
    lectern_encoder::Encoder::load(&folder)?;
    step(format!("The encoder is in {}", folder.display()));
    paired_encoders(settings).await
}
