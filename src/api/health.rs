use actix_web::{HttpResponse, web};
use serde_json::json;

use crate::service::{Error, Result, Service};

pub(super) fn configure(app: &mut web::ServiceConfig) {
    app.route("/healthz", web::get().to(alive)).route("/readyz", web::get().to(ready));
}

async fn alive() -> HttpResponse {
    HttpResponse::Ok().json(json!({"status": "ok"}))
}

async fn ready(service: web::Data<Service>) -> Result<HttpResponse> {
    web::block(move || service.check_ready()).await.map_err(Error::internal)??;
    Ok(alive().await)
}
