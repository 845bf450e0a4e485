//! The addresses that a supervisor or a monitor asks.

use actix_web::{HttpResponse, web};
use serde_json::json;

use crate::http::{Lane, Shared};
use crate::model::{Error, Result};
use crate::service::core::Service;

pub(super) fn configure(app: &mut web::ServiceConfig) {
    app.route("/healthz", web::get().to(alive))
        .route("/readyz", web::get().to(ready))
        .route("/metrics", web::get().to(metrics));
}

async fn alive() -> HttpResponse {
    HttpResponse::Ok().json(json!({"status": "ok"}))
}

async fn ready(shared: web::Data<Shared>) -> Result<HttpResponse> {
    shared.run(Lane::Probe, Service::check_ready).await?;
    Ok(alive().await)
}

async fn metrics(shared: web::Data<Shared>) -> Result<HttpResponse> {
    let text = shared.metrics.text().map_err(Error::internal)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text))
}
