//! The OpenAPI document, from the types of the operations and of the routes of rated play.

use crate::member::COOKIE;
use crate::operations::WARNINGS;
use crate::problem::ProblemBody;
use crate::{rated, route::Route};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use hamle_ops::{Common, Entry, operations};
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use std::sync::LazyLock;

const DESCRIPTION: &str = "The stateless operations take the options of the command line, in all \
    its spellings, and answer with its JSON. Words are in the language of `lang` in the body, \
    else of `?lang=`, else of Accept-Language. Everything counts from 1.";

pub(crate) async fn serve() -> Response {
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
    ([(header::CONTENT_TYPE, "application/json")], JSON.as_str()).into_response()
}

fn document() -> Value {
    let mut schemas = Schemas::new();
    let mut paths = json!({});
    for entry in operations() {
        paths[format!("/{}", entry.name())]["post"] = schemas.operation(entry);
    }
    for route in rated::routes() {
        paths[route.path][route.method.as_str().to_lowercase()] = schemas.route(&route);
    }
    json!({
        "openapi": "3.1.0",
        "info": { "title": "hamle", "version": "1", "description": DESCRIPTION },
        "servers": [{ "url": "/api/v1" }],
        "paths": paths,
        "components": {
            "securitySchemes": {
                "bearer": { "type": "http", "scheme": "bearer" },
                "cookie": { "type": "apiKey", "in": "cookie", "name": COOKIE },
            },
            "schemas": schemas.into_components(),
        },
    })
}

/// A field that may be missing from a request is always there in an answer, so each has its own.
struct Schemas {
    sent: SchemaGenerator,
    answered: SchemaGenerator,
}

impl Schemas {
    fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            sent: settings.clone().for_deserialize().into_generator(),
            answered: settings.for_serialize().into_generator(),
        }
    }

    fn operation(&mut self, entry: &Entry) -> Value {
        let mut request = entry.request_schema(&mut self.sent);
        let summary = request.remove("description");
        let examples = request.remove("examples").unwrap_or_default();
        let mut done = json!({
            "description": "Done",
            "content": { "application/json": { "schema": entry.report_schema(&mut self.answered) } },
        });
        for &media_type in entry.files() {
            let essence = media_type.split(';').next().unwrap_or(media_type);
            done["content"][essence] = json!({});
            done["headers"][WARNINGS] = json!({
                "description": "With a file: the first warnings, percent-encoded, with commas between them",
                "schema": { "type": "string" },
            });
        }
        json!({
            "summary": summary,
            "requestBody": { "content": { "application/json": {
                "schema": { "allOf": [self.sent.subschema_for::<Common>(), request] },
                "example": examples[0],
            } } },
            "responses": { "200": done, "default": self.problem() },
        })
    }

    fn route(&mut self, route: &Route) -> Value {
        let mut done = json!({ "description": route.status.canonical_reason() });
        if let Some(answer) = route.answer {
            done["content"]["application/json"]["schema"] = answer(&mut self.answered).into();
        }
        let mut described = json!({
            "summary": route.summary,
            "parameters": self.parameters(route),
            "responses": { route.status.as_str(): done, "default": self.problem() },
        });
        if let Some(body) = route.body {
            described["requestBody"]["content"]["application/json"]["schema"] =
                body(&mut self.sent).into();
        }
        if !route.is_public {
            described["security"] = json!([{ "bearer": [] }, { "cookie": [] }]);
        }
        described
    }

    fn parameters(&mut self, route: &Route) -> Vec<Value> {
        let mut parameters = Vec::new();
        if route.path.contains("{id}") {
            parameters.push(json!({ "name": "id", "in": "path", "required": true, "schema": { "type": "string" } }));
        }
        let query: Value = route
            .query
            .map(|query| query(&mut self.sent).into())
            .unwrap_or_default();
        for (name, schema) in query["properties"].as_object().into_iter().flatten() {
            parameters.push(json!({ "name": name, "in": "query", "schema": schema }));
        }
        parameters
    }

    fn problem(&mut self) -> Value {
        json!({
            "description": "An error",
            "content": { "application/problem+json": { "schema": self.answered.subschema_for::<ProblemBody>() } },
        })
    }

    /// A type that goes both ways, such as a game of Nim, is sent as it was answered.
    fn into_components(mut self) -> Map<String, Value> {
        let mut components = self.sent.take_definitions(true);
        components.extend(self.answered.take_definitions(true));
        components
    }
}
